package foothold.technique.running;

import foothold.api.Slowing;

/** Loses a share of the speed that is left, and then the last little bit. */
public class MultiplySlowing implements Slowing {
  // region slow
  /** The speed to lose per second. Pass Math.abs(vx) as the speed. */
  @Override
  public double deceleration(double speed, Settings settings, double dt) {
    // kept is the share that is left after one tick, such as 0.85.
    double next = speed * settings.kept();
    if (next < settings.stopSpeed()) {
      next = 0; // too slow to see, so stop altogether
    }
    return (speed - next) / dt;
  }
  // endregion
}
