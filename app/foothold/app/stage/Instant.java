package foothold.app.stage;

import foothold.api.Box;
import foothold.engine.body.TickContext;
import foothold.engine.entity.Prop;
import foothold.engine.move.State;
import foothold.engine.player.Pose;
import foothold.engine.simulation.Frame;
import foothold.engine.simulation.LaneHistory;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One lane at the moment of drawing, which may lie between two ticks.
 *
 * @param share how far it is from the tick before to {@code tick}: 1 is exactly on it
 */
record Instant(LaneHistory history, int tick, double share) {

  Frame frame() {
    return history.frame(tick);
  }

  Box view() {
    return between(before().view(), frame().view());
  }

  Box body(Pose pose) {
    Pose earlier = before().pose();
    return earlier == null ? pose.box() : between(earlier.box(), pose.box());
  }

  List<Prop> props() {
    List<Prop> now = frame().props();
    List<Prop> earlier = before().props();
    if (earlier.size() != now.size()) {
      return now;
    }
    return IntStream.range(0, now.size())
        .mapToObj(index -> between(earlier.get(index), now.get(index)))
        .toList();
  }

  private Prop between(Prop from, Prop to) {
    return to.at(IntStream.range(0, to.outline().size())
        .mapToObj(corner -> from.outline().get(corner).toward(to.outline().get(corner), share))
        .toList());
  }

  double seconds() {
    return (tick - 1 + share) * TickContext.TICK;
  }

  /** Coming back to life is a jump, not a journey. */
  private Frame before() {
    Frame before = history.frame(tick - 1);
    return before.pose() != null && before.pose().state() == State.DEAD ? frame() : before;
  }

  private Box between(Box from, Box to) {
    return Box.around(from.middle().toward(to.middle(), share), to.size());
  }
}
