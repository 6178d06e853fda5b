package foothold.engine.move;

import foothold.engine.controller.Intent;

/** What happens as a climber reaches the top. */
@FunctionalInterface
public interface LadderTop {
  /** Returns whether the climb is over. */
  boolean arrives(MoveContext now, Intent intent, double top, double speed);
}
