package foothold.technique.wiring.pitfall;

import foothold.technique.wiring.Countdown;

/** A pitfall: the time runs out while the plate is still being stood on. */
public class CountsFromPress implements Countdown {
  // region timer
  /**
   * Call on every tick, and keep the result for the next call. The timer's
   * output is true while that is above 0. isOn and wasOn are its input on this
   * tick and the last. hold is how many ticks to stay on for, such as 60.
   */
  @Override
  public int ticksLeft(int ticksLeft, boolean isOn, boolean wasOn, int hold) {
    if (isOn && !wasOn) {
      return hold + 1; // this tick, and hold more
    }
    return Math.max(0, ticksLeft - 1);
  }
  // endregion
}
