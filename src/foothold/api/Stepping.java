package foothold.api;

import java.util.function.DoubleConsumer;

/** Decides how the game is stepped on each frame that the screen draws. */
public interface Stepping {
  /**
   * Takes the steps of one frame, by calling {@code update} with the length of each.
   *
   * @param frame how long the frame took, in seconds
   * @param step how long a step ought to be
   */
  void onFrame(double frame, double step, DoubleConsumer update);

  /** How far the clock is from the last step to the next, from 0 to 1. */
  double share();
}
