package foothold.technique.loop.pitfall;

import foothold.api.Stepping;
import java.util.function.DoubleConsumer;

/** A step is as long as its frame, so each screen plays a different game. */
public class OneStepPerFrame implements Stepping {
  // region frame
  /**
   * Call once a frame. frame is how many seconds it took, and step is 1.0 / 60.
   * update.accept(dt) moves the whole game on by dt seconds.
   */
  @Override
  public void onFrame(double frame, double step, DoubleConsumer update) {
    update.accept(frame);
  }
  // endregion

  @Override
  public double share() {
    return 0;
  }
}
