package foothold.technique.wall.pitfall;

import foothold.api.GripRule;
import foothold.api.Vector2;

/** Takes any tile's top corner for a ledge. */
public class GripsAnyCorner implements GripRule {
  // region grips
  /**
   * Asked when a corner is within the hands' reach, with the key toward its
   * wall held. corner.toward() is -1 for a wall on the left, and 1 for the
   * right.
   */
  @Override
  public boolean grips(Corner corner, Vector2 velocity) {
    if (velocity.y() < 0) {
      return false; // still rising, as y grows downward
    }
    boolean leaving = velocity.x() * corner.toward() <= -0.01;
    if (leaving && !corner.touchingWall()) {
      return false; // on the way out from the wall
    }
    return true;
  }
  // endregion
}
