package foothold.engine.move.pitfall;

import foothold.engine.move.Corner;
import foothold.engine.move.GripRule;
import foothold.engine.move.MoveContext;

/** Goes by the key that is held, and not by the way that the body is moving. */
public final class GripsOnTheRebound extends GripRule {
  // region rebound
  @Override
  protected boolean isComingIn(Corner corner, MoveContext now) {
    return true;
  }
  // endregion
}
