package foothold.api;

/** Tells a physics engine whether to act on a contact between the player and a one-way platform. */
public interface PreSolveRule {
  /** The sensor over the head has begun to touch such a platform. */
  default void headEntered() {}

  /** The sensor under the feet has stopped touching one. */
  default void footLeft() {}

  /**
   * Called for each such contact, just before the engine acts on it.
   *
   * @param side the side of the body that is touching
   * @param gapBefore the distance from that side to the platform before this step; an overlap is negative
   */
  boolean blocks(Solid platform, Side side, double gapBefore);
}
