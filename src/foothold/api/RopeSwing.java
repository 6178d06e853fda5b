package foothold.api;

/** Moves a body that hangs on a rope. */
public interface RopeSwing {
  /**
   * The weight on the end of a pendulum is called its bob.
   *
   * @param at where it is, measured from the point that the rope hangs from
   */
  record Bob(Vector2 at, Vector2 velocity) {}

  /**
   * Returns the bob as it is one tick later.
   *
   * @param length the length of the rope
   * @param accel gravity, plus any sideways push from the player's keys
   * @param dt the length of the tick, in seconds
   */
  Bob next(Bob bob, double length, Vector2 accel, double dt);
}
