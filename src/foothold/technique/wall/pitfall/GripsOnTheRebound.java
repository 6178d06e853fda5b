package foothold.technique.wall.pitfall;

import foothold.api.GripRule;
import foothold.api.Vector2;

/** Goes by the key that is held, and not by the way that the body is moving. */
public class GripsOnTheRebound implements GripRule {
  // region grips
  /**
   * Asked when a corner is within the hands' reach, with the key toward its
   * wall held. corner.toward() is -1 for a wall on the left, and 1 for the
   * right.
   */
  @Override
  public boolean grips(Corner corner, Vector2 velocity) {
    if (!corner.hasRoomAbove()) {
      return false; // only a seam between two tiles of a wall
    }
    return true;
  }
  // endregion
}
