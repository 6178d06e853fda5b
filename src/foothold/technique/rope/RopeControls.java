package foothold.technique.rope;

import foothold.api.Vector2;

/** What the player's keys do with a grappling hook. */
public final class RopeControls {
  private RopeControls() {}

  // region aim
  /**
   * The direction to throw the hook in, with a length of 1. pointer is the
   * aim of a stick or mouse, or zero. Each part of keys is -1, 0 or 1, and
   * facing is -1 or 1. y grows downward, so -1 is up.
   */
  public static Vector2 aim(Vector2 pointer, Vector2 keys, int facing) {
    if (!pointer.isZero()) {
      return pointer.unit();
    }
    if (!keys.isZero()) {
      return keys.unit();
    }
    return new Vector2(facing, -1).unit(); // up and ahead
  }
  // endregion

  // region reel
  /**
   * How fast the rope gets longer: add this times dt to its length. tilt is
   * a stick's, from -1 (up) to 1 (down). A good deadZone is 0.6.
   */
  public static double reel(double tilt, double deadZone, double speed) {
    // A thumb that pushes sideways also pushes a little up or down.
    boolean isMeant = Math.abs(tilt) > deadZone;
    return isMeant ? Math.signum(tilt) * speed : 0;
  }
  // endregion

  // region steer
  /**
   * A swing works out where the body should be after this tick. Do not put
   * it there. Give it this velocity, so that walls can still stop it.
   */
  public static Vector2 velocityToReach(Vector2 now, Vector2 next, double dt) {
    return next.minus(now).times(1 / dt);
  }
  // endregion

  // region release
  /**
   * The player's velocity on letting go. swing is that of the swing itself,
   * and a boost of 1.25 to 2 makes it feel like flying. carried comes from
   * reeling or from a hook that is moving, and is not boosted.
   */
  public static Vector2 release(Vector2 swing, double boost, Vector2 carried) {
    return swing.times(boost).plus(carried);
  }
  // endregion
}
