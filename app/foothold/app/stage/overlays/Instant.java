package foothold.app.stage.overlays;

import foothold.api.Box;
import foothold.app.stage.art.Brush;
import foothold.app.viewmodel.StageState;
import foothold.engine.body.TickContext;
import foothold.engine.entity.Prop;
import foothold.engine.move.State;
import foothold.engine.player.Pose;
import foothold.engine.scene.Anchor;
import foothold.engine.simulation.Frame;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Trace;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One lane at the moment of drawing, which may lie between two ticks.
 *
 * @param share how far it is from the tick before to {@code tick}: 1 is exactly on it
 */
record Instant(StageState.LaneState lane, int tick, double share) {
  static Instant of(StageState state, int laneNumber) {
    StageState.LaneState lane = state.lanes().get(laneNumber);
    return new Instant(
        lane, Math.min(state.cursor(), lane.history().rows().size() - 1), state.share());
  }

  /** The same lane, on this tick or an earlier one. */
  Instant at(int other) {
    return other == tick ? this : new Instant(lane, other, 1);
  }

  LaneHistory history() {
    return lane.history();
  }

  /** A diagram has no player. */
  Optional<Box> player() {
    return Optional.ofNullable(frame().pose()).map(this::body);
  }

  Box boxOf(Anchor anchor) {
    return anchor.box(history().rows().get(tick), player().orElse(frame().view()));
  }

  /** The marks of the overlays that are on. */
  List<Trace.Drawn> marks(StageState.View view) {
    return frame().trace().marks().stream()
        .filter(drawn -> view.shows(drawn.overlay()))
        .toList();
  }

  /** Marks that belong to the body go along with it between two ticks. */
  Brush brushFor(Overlay overlay, Brush brush) {
    Pose pose = frame().pose();
    return pose == null || !overlay.followsBody()
        ? brush
        : brush.through(
            brush.viewport().shifting(body(pose).middle().minus(pose.box().middle())));
  }

  Frame frame() {
    return history().frame(tick);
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
    Frame before = history().frame(tick - 1);
    return before.pose() != null && before.pose().state() == State.DEAD ? frame() : before;
  }

  private Box between(Box from, Box to) {
    return Box.around(from.middle().toward(to.middle(), share), to.size());
  }
}
