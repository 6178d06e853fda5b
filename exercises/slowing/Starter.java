import foothold.api.*;

/** Slowing down by multiplying. */
public class Starter implements Slowing {
  /** speed is never negative. dt is the length of a tick, in seconds. */
  @Override
  public double deceleration(double speed, Settings settings, double dt) {
    return 0;
  }
}
