package foothold.engine.move.pitfall;

import foothold.engine.move.Corner;
import foothold.engine.move.GripRule;
import foothold.engine.move.MoveContext;

/** Takes any tile's top corner for a ledge. */
public final class GripsAnyCorner extends GripRule {
  // region any
  @Override
  protected boolean isLedge(Corner corner, MoveContext now) {
    return true;
  }
  // endregion
}
