package foothold.technique.jumping.pitfall;

import foothold.api.TakeOff;

/**
 * An impulse, as a physics engine offers it. From rest it looks right, but a
 * body that is already rising jumps higher, and a falling one lower.
 */
public class AddsToSpeed implements TakeOff {
  // region launch
  /** The new vertical velocity. y grows downward, so up is negative. */
  @Override
  public double launch(double vy, double jumpSpeed) {
    return vy - jumpSpeed;
  }
  // endregion
}
