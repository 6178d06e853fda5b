package foothold.engine.move;

import foothold.api.Vector2;
import foothold.engine.controller.Intent;

/** A move that takes the whole intent for itself while it lasts, in place of running and falling. */
public interface Mode {
  State state();

  /** Asked on every tick that no mode before it has taken. Returns whether it took this one. */
  boolean take(MoveContext now, Intent intent);

  /** The animation that goes with it. */
  default String clip() {
    return state().word();
  }

  /** How far it will take the body, for a clip whose picture goes on ahead. */
  default Vector2 travel() {
    return Vector2.ZERO;
  }

  /** A mode before it has taken this tick. */
  void interrupt();
}
