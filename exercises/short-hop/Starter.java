import foothold.api.*;

/** A short press, a low jump. */
public class Starter implements VariableHeight {
  /** Called first on every tick. */
  @Override
  public void observe(double vy) {}

  /** Called on the tick that a jump begins. */
  @Override
  public void takeOff() {}

  /** Called on the other ticks. Returns the new vy. most is positive. */
  @Override
  public double cut(double vy, boolean jumpHeld, double share, double most) {
    return vy;
  }

  /** Another way to vary the height. This exercise does not use it. */
  @Override
  public double gravityFactor(int holdTicks, double held, double letGo) {
    return 1;
  }
}
