import foothold.api.Stepping;
import java.util.function.DoubleConsumer;

/** A fixed time step. */
public class Solution implements Stepping {
  /** Stops rounding from giving no step now and two on the next frame. */
  private static final double SLACK = 1e-6;

  /** Time that has passed but not yet been played, counted in steps. */
  private double owed;

  @Override
  public void onFrame(double frame, double step, DoubleConsumer update) {
    owed += Math.min(frame, 0.1) / step;
    while (owed + SLACK >= 1) {
      update.accept(step);
      owed--;
    }
  }

  @Override
  public double share() {
    return Math.max(0, owed);
  }
}
