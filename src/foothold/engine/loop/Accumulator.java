package foothold.engine.loop;

/** Turns frames, which come at any rate, into steps, which are all the same length. */
public final class Accumulator {
  /** After a stall, the game skips ahead by no more than this many seconds. */
  private static final double LONGEST_FRAME = 0.1;

  /** Keeps rounding from giving no step on one frame and two on the next. */
  private static final double SLACK = 1e-6;

  private double owed;

  // region accumulate
  /** How many steps have come due in this frame. Both lengths are in seconds. */
  public int stepsDue(double frame, double step) {
    // region cap
    // Catching up takes time too, and could make the next frame longer still.
    double counted = Math.min(frame, LONGEST_FRAME);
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
