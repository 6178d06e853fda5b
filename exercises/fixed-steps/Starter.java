import foothold.api.*;
import java.util.function.DoubleConsumer;

/** A fixed time step. */
public class Starter implements Stepping {
  /** frame and step are in seconds. update.accept(dt) plays dt seconds. */
  @Override
  public void onFrame(double frame, double step, DoubleConsumer update) {
    update.accept(step); // so the game's speed follows the screen's
  }

  /** How far the clock is from the last step to the next, from 0 to 1. */
  @Override
  public double share() {
    return 0;
  }
}
