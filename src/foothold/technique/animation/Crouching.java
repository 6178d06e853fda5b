package foothold.technique.animation;

import foothold.api.Box;
import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.technique.slope.Separation;

/** Keeps a crouching body from standing up into a ceiling. */
public final class Crouching {
  private Crouching() {}

  // region room
  /**
   * While crouching, ask this before standing up, and stay down if it is
   * false. feet is the middle of the body's underside. Shrinking is always
   * safe, so it needs no such test.
   */
  public static boolean canStand(Vector2 feet, Vector2 fullSize, Solids level) {
    // A little smaller, so that only touching a wall does not count.
    Box standing = Box.standingOn(feet, fullSize).grown(-0.02);
    return Separation.depthOf(standing, level) == 0; // it is inside no solid
  }
  // endregion
}
