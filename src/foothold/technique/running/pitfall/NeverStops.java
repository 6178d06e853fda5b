package foothold.technique.running.pitfall;

import foothold.api.Slowing;

/** Loses a share of the speed that is left, which never brings it to 0. */
public class NeverStops implements Slowing {
  // region slow
  /** The speed to lose per second. Pass Math.abs(vx) as the speed. */
  @Override
  public double deceleration(double speed, Settings settings, double dt) {
    // kept is the share that is left after one tick, such as 0.85.
    double next = speed * settings.kept();
    return (speed - next) / dt;
  }
  // endregion
}
