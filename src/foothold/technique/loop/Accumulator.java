package foothold.technique.loop;

/** Turns frames, which come at any rate, into steps of one fixed length. */
public class Accumulator {
  // region accumulate
  /** Stops rounding from giving no step now and two on the next frame. */
  private static final double SLACK = 1e-6;

  /** Time that has passed but not yet been stepped, counted in steps. */
  private double owed;

  /** How many steps to take in this frame. Both are in seconds. */
  public int stepsDue(double frame, double step) {
    // region cap
    // Catching up takes time too, and could make the next frame
    // longer still. So no frame counts for more than 0.1 seconds.
    double counted = Math.min(frame, 0.1);
    // endregion
    owed += counted / step;
    int due = (int) (owed + SLACK);
    owed -= due; // the fraction waits for a later frame
    return due;
  }
  // endregion

  /** How far the clock is from the last step to the next, from 0 to 1. */
  public double share() {
    return Math.max(0, owed);
  }
}
