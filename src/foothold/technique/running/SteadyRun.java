package foothold.technique.running;

import foothold.api.Running;

/** Works toward top speed while a key is held, and toward 0 while none is. */
public class SteadyRun implements Running {
  // region wanted
  /** key is -1 for left, 1 for right, and 0 for neither. */
  @Override
  public double wantedSpeed(double key, double topSpeed) {
    return key * topSpeed;
  }
  // endregion

  // region rate
  /**
   * The most that the speed may change in a second. On each tick, move the
   * speed toward runner.wanted(), which the keys ask for, by this times dt.
   * Both speeds have signs. rates holds the tuning, such as an accel of 80.
   */
  @Override
  public double acceleration(Runner runner, Rates rates) {
    // The air has its own pair of numbers.
    boolean onGround = runner.onGround();
    if (!runner.keyHeld()) {
      return onGround ? rates.decel() : rates.airDecel();
    }
    double accel = onGround ? rates.accel() : rates.airAccel();
    // region turn
    // A product is negative when the two signs differ, which here
    // means that the key is against the motion.
    double agreement = runner.speed() * runner.wanted();
    if (agreement < 0 && onGround) {
      return accel * rates.turnBoost(); // over 1, such as 1.5
    }
    // endregion
    // region momentum
    // Going the right way, but faster than running: after a dash, say.
    if (agreement > runner.wanted() * runner.wanted()) {
      // In the air, holding forward should not slow the flight down.
      boolean coasts = rates.keepMomentum() && !onGround;
      return coasts ? 0 : accel * rates.overspeed(); // 0 to 1, to soften it
    }
    // endregion
    return accel;
  }
  // endregion
}
