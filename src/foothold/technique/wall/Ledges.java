package foothold.technique.wall;

import foothold.api.Box;
import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.technique.slope.Separation;

/** Where to look for a ledge, how to tell one, and where to hang from it. */
public final class Ledges {
  private Ledges() {}

  // region hands
  private static final double HAND = 0.1;

  /**
   * The box in which to look for a corner to grip. toward is -1 for left or
   * 1 for right, and reach is how far out to look, such as 0.25 of a tile.
   * fall is how far the body drops on this tick: vy * dt.
   */
  public static Box hands(Box body, int toward, double reach, double fall) {
    double x = toward > 0 ? body.right() : body.left();
    Box hand = Box.at(new Vector2(x, body.top()), Vector2.ZERO).grown(HAND);
    // Stretched over the whole fall, so that no speed can skip a corner.
    return hand.stretched(new Vector2(toward * (reach - HAND), fall));
  }
  // endregion

  // region room
  /** Shrinks the box that is tested, so that only touching does not count. */
  private static final double MARGIN = 0.025;

  /**
   * Whether a corner is a ledge. standing is the body as it would be on top
   * of it, and toward is -1 for a wall on the left or 1 for the right.
   */
  public static boolean hasRoom(Box standing, int toward, Solids level) {
    // The body also needs the space beside that, to come up through.
    Vector2 outward = new Vector2(-toward * standing.width(), 0);
    Box needed = standing.stretched(outward).grown(-MARGIN);
    return Separation.depthOf(needed, level) == 0; // it is inside no solid
  }
  // endregion

  // region hang
  /**
   * Where the middle of the feet goes, for a body of this size to hang with
   * its head level with a corner. toward is -1 for a wall on the left, and 1
   * for the right. Steer there on each tick that the key toward it is held.
   */
  public static Vector2 hangingFeet(Vector2 corner, int toward, Vector2 size) {
    return corner.plus(new Vector2(-toward * size.x() / 2, size.y()));
  }
  // endregion
}
