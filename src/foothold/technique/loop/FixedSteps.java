package foothold.technique.loop;

import foothold.api.Stepping;
import java.util.function.DoubleConsumer;

/** Every step is the same length, so the game is the same on any screen. */
public class FixedSteps implements Stepping {
  private final Accumulator accumulator = new Accumulator();

  // region frame
  /**
   * frame is how many seconds this frame took, and step is such as 1/60.
   * update.accept(dt) moves the whole game on by dt seconds.
   */
  @Override
  public void onFrame(double frame, double step, DoubleConsumer update) {
    // None, one or several steps may have come due.
    int due = accumulator.stepsDue(frame, step);
    for (int taken = 0; taken < due; taken++) {
      update.accept(step);
    }
  }
  // endregion

  @Override
  public double share() {
    return accumulator.share();
  }
}
