package foothold.api;

/** Gives the vertical velocity that a jump begins with. y grows downward, so upward is negative. */
public interface TakeOff {
  /** {@code vy} is the vertical velocity just before the jump, and {@code jumpSpeed} is positive. */
  double launch(double vy, double jumpSpeed);
}
