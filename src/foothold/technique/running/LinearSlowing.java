package foothold.technique.running;

import foothold.api.Slowing;

/** Loses the same amount of speed on every tick, and so reaches 0. */
public class LinearSlowing implements Slowing {
  // region slow
  /** The speed to lose per second. Pass Math.abs(vx) as the speed. */
  @Override
  public double deceleration(double speed, Settings settings, double dt) {
    // Take this times dt off the speed, but stop at 0: never go past it.
    return settings.braking(); // the same at any speed
  }
  // endregion
}
