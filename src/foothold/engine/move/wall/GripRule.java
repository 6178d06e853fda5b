package foothold.engine.move.wall;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.engine.move.MoveContext;

/** Decides whether a corner that the head is passing may be gripped. Each pitfall leaves out one test. */
public class GripRule {
  // region allows
  final boolean allows(Corner corner, MoveContext now) {
    return isLedge(corner, now) && isComingIn(corner, now);
  }

  protected boolean isLedge(Corner corner, MoveContext now) {
    return corner.hasRoomAbove(now);
  }

  /** Falling, and not on the way out from the wall. */
  protected boolean isComingIn(Corner corner, MoveContext now) {
    boolean touching = now.contacts().has(Side.leading(Axis.X, corner.toward()));
    return now.velocity().y() >= 0 && (touching || now.velocity().x() * corner.toward() > -0.01);
  }
  // endregion
}
