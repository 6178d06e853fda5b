import foothold.api.*;

/** Starting a jump. */
public class Starter implements TakeOff {
  /** vy is the vertical velocity just before the jump. jumpSpeed is positive. */
  @Override
  public double launch(double vy, double jumpSpeed) {
    return -5;
  }
}
