package foothold.technique.block;

import foothold.api.Vector2;

/** How a loose block falls, hops and fits, with no physics engine. */
public final class BlockRules {
  private BlockRules() {}

  // region fall
  private static final double FASTEST_FALL = 30;

  /**
   * A block's velocity for this tick. pull is gravity times dt. Then move the
   * block as the player is moved: with its platform, and by velocity * dt.
   * Move the lowest blocks first, and all of them before the player.
   */
  public static Vector2 fall(Vector2 velocity, boolean onGround, double pull) {
    // A knock carries it sideways through the air, and ends as it lands.
    boolean landed = onGround && velocity.y() >= 0; // y grows downward
    double vy = Math.min(FASTEST_FALL, velocity.y() + pull);
    return new Vector2(landed ? 0 : velocity.x(), vy);
  }
  // endregion

  // region knock
  /**
   * When a dash meets a block, set the block's velocity to this, and end the
   * dash so that it does not hit again. facing is -1 for left or 1 for right.
   * With 2 forward and 10 up, the block makes a short hop.
   */
  public static Vector2 knock(int facing, double forward, double up) {
    return new Vector2(facing * forward, -up); // y grows downward
  }
  // endregion

  // region trim
  private static final double TRIM = 0.02;

  /**
   * The width to collide with, for a block that is drawn this wide. One that
   * is exactly a tile wide would slide over a hole of one tile.
   */
  public static double width(double drawnWidth) {
    return drawnWidth - 2 * TRIM;
  }
  // endregion
}
