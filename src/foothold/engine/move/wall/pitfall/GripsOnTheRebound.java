package foothold.engine.move.wall.pitfall;

import foothold.engine.move.MoveContext;
import foothold.engine.move.wall.Corner;
import foothold.engine.move.wall.GripRule;

/** Goes by the key that is held, and not by the way that the body is moving. */
public final class GripsOnTheRebound extends GripRule {
  // region rebound
  @Override
  protected boolean isComingIn(Corner corner, MoveContext now) {
    return true;
  }
  // endregion
}
