package foothold.api;

/** Decides how hard a body is pulled down on one tick. */
public interface Gravity {
  /** What is being pulled. {@code vy} is its vertical velocity, which is negative while rising. */
  record Body(double vy, boolean onGround, boolean jumpHeld) {}

  /**
   * How gravity is tuned.
   *
   * @param gravity the usual pull, as a change of speed in a second
   * @param rising multiplies it on the way up
   * @param falling multiplies it on the way down
   * @param hangSpeed the vertical speed under which a body counts as being at the top of its jump
   * @param hang multiplies it there, while jump is held
   * @param maxSpeed the fastest that a body may fall
   */
  record Settings(
      double gravity,
      double rising,
      double falling,
      double hangSpeed,
      double hang,
      double maxSpeed) {}

  /** The change of {@code vy} in a second. */
  double pull(Body body, Settings settings, double dt);
}
