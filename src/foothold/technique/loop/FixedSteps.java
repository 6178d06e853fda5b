package foothold.technique.loop;

import foothold.api.Stepping;
import java.util.function.DoubleConsumer;

/** Every step is the same length, so the game is the same on any screen. */
public class FixedSteps implements Stepping {
  private final Accumulator accumulator = new Accumulator();

  // region frame
  /**
   * Call once a frame. frame is how many seconds it took, and step is 1.0 / 60.
   * update.accept(dt) moves the whole game on by dt seconds.
   */
  @Override
  public void onFrame(double frame, double step, DoubleConsumer update) {
    // The accumulator adds up the frames' times, pays out as many whole steps
    // as fit (none, one or several), and keeps the rest for the next frame.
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
