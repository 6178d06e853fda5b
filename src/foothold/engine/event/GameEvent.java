package foothold.engine.event;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.technique.platform.Polyline;
import java.util.Locale;

/** Something that happened on a tick, told to whoever cares. The teller never learns who does. */
public sealed interface GameEvent {
  /** What a puff is made of. */
  enum Effect {
    DUST,
    SMOKE,
    SPARKS,
    FOUNTAIN;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  record Puff(Effect effect, Vector2 at, Vector2 direction) implements GameEvent {}

  /** {@code trauma} is from 0 to 1. */
  record Jolt(double trauma) implements GameEvent {}

  /** Something here ought to be seen, for this long. */
  record LookAt(Box area, int ticks) implements GameEvent {}

  /** The view should travel through these points. */
  record Pan(Polyline path, double speed) implements GameEvent {}

  /** The game should be saved, once this step is over. */
  record SaveAsked() implements GameEvent {}

  /** The player has jumped to another place, and the view should not. */
  record Teleport() implements GameEvent {}
}
