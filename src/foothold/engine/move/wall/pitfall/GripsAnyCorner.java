package foothold.engine.move.wall.pitfall;

import foothold.engine.move.MoveContext;
import foothold.engine.move.wall.Corner;
import foothold.engine.move.wall.GripRule;

/** Takes any tile's top corner for a ledge. */
public final class GripsAnyCorner extends GripRule {
  // region any
  @Override
  protected boolean isLedge(Corner corner, MoveContext now) {
    return true;
  }
  // endregion
}
