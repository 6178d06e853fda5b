package foothold.api;

/** Decides whether to grip a corner that the player's hands are passing. */
public interface GripRule {
  /**
   * A top corner of a solid.
   *
   * @param toward -1 if the wall is on the player's left, and 1 if it is on the right
   * @param hasRoomAbove whether the body would fit, standing on the corner
   * @param touchingWall whether the body is pressed against that wall
   */
  record Corner(int toward, boolean hasRoomAbove, boolean touchingWall) {}

  boolean grips(Corner corner, Vector2 velocity);
}
