package foothold.app.model;

import foothold.engine.input.TickRange;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Fan;
import foothold.engine.simulation.Session;
import foothold.engine.simulation.Worker;
import foothold.engine.tuning.Tunable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tunable that is being swept, if one is, and the fans of paths that it gives. */
public final class Sweeper {
  /** A fan covers the stretch of this many ticks that the cursor is in. */
  private static final int STRETCH = 600;

  private final Worker worker;
  private @Nullable Tunable<?> tunable;
  private List<Object> asked = List.of();
  private List<Fan> fans = List.of();

  Sweeper(Worker worker, @Nullable Tunable<?> tunable) {
    this.worker = worker;
    this.tunable = tunable;
  }

  /** Starts sweeping a tunable, or stops if it is the one being swept. */
  public void toggle(Tunable<?> wanted) {
    tunable = wanted.equals(tunable) ? null : wanted;
    fans = List.of();
  }

  void close() {
    worker.cancel();
  }

  public Optional<Tunable<?>> tunable() {
    return Optional.ofNullable(tunable);
  }

  /** The fans as last worked out. Asking starts on new ones if the take has changed. */
  public List<Fan> fans(Session session) {
    Tunable<?> swept = tunable;
    // A take that is still being played would be out of date on every tick.
    if (swept == null || (session.isLive() && session.isPlaying())) {
      worker.cancel();
      asked = List.of();
      fans = List.of();
      return fans;
    }
    int first = Math.max(0, session.cursor() - 1) / STRETCH * STRETCH;
    TickRange ticks = new TickRange(first, Math.min(session.end(), first + STRETCH));
    Take take = session.take();
    List<Lane> lanes = session.lanes().stream().filter(lane -> !lane.frozen()).toList();
    List<Object> wanted = List.of(swept, take, lanes, ticks);
    if (!wanted.equals(asked)) {
      asked = wanted;
      worker.start(
          () -> lanes.stream()
              .map(lane -> Fan.of(session.scene(), lane, take, swept, ticks))
              .toList(),
          made -> fans = made);
    }
    return fans;
  }
}
