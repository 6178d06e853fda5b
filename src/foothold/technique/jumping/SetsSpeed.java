package foothold.technique.jumping;

import foothold.api.TakeOff;

/** Whatever the body was doing before, every jump is the same. */
public class SetsSpeed implements TakeOff {
  // region launch
  /** The new vertical velocity. y grows downward, so up is negative. */
  @Override
  public double launch(double vy, double jumpSpeed) {
    return -jumpSpeed;
  }
  // endregion
}
