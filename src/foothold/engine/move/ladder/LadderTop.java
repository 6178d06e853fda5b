package foothold.engine.move.ladder;

import foothold.engine.controller.Intent;
import foothold.engine.move.MoveContext;

/** What happens as a climber reaches the top. */
@FunctionalInterface
public interface LadderTop {
  /** Returns whether the climb is over. */
  boolean arrives(MoveContext now, Intent intent, double top, double speed);
}
