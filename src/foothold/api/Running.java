package foothold.api;

/** Turns the left and right keys into a speed to work toward, and says how quickly to get there. */
public interface Running {
  /**
   * What the runner is doing.
   *
   * @param speed the runner's speed along x
   * @param wanted what {@link #wantedSpeed} gave
   */
  record Runner(double speed, double wanted, boolean keyHeld, boolean onGround) {}

  /**
   * The first four are changes of speed in a second.
   *
   * @param turnBoost multiplies the acceleration while turning round on the ground
   * @param overspeed multiplies it while going faster than the wanted speed
   * @param keepMomentum whether such extra speed is left alone in the air
   */
  record Rates(
      double accel,
      double decel,
      double airAccel,
      double airDecel,
      double turnBoost,
      double overspeed,
      boolean keepMomentum) {}

  /** {@code key} is -1 for left, 1 for right and 0 for neither. A stick gives the values between. */
  double wantedSpeed(double key, double topSpeed);

  /** The most that the speed may change in a second. */
  double acceleration(Runner runner, Rates rates);
}
