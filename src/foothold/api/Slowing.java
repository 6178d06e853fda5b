package foothold.api;

/** A way for a runner to lose speed while no key is held. */
public interface Slowing {
  /**
   * Each way uses only some of these.
   *
   * @param braking the speed to lose in a second
   * @param kept the share of its speed that the runner keeps on each tick
   * @param stopSpeed a speed so low that it may as well be 0
   */
  record Settings(double braking, double kept, double stopSpeed) {}

  /** How quickly speed is lost on this tick, per second. {@code speed} is never negative. */
  double deceleration(double speed, Settings settings, double dt);
}
