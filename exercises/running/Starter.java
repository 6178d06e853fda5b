import foothold.api.*;

/** Speeding up, turning and stopping. */
public class Starter implements Running {
  /** key is -1 for left, 1 for right, and 0 for neither. */
  @Override
  public double wantedSpeed(double key, double topSpeed) {
    return key;
  }

  /**
   * The most that the speed may change in a second. It is never negative.
   * runner has speed(), wanted(), keyHeld() and onGround(). Both speeds
   * are negative to the left.
   */
  @Override
  public double acceleration(Runner runner, Rates rates) {
    return 5;
  }
}
