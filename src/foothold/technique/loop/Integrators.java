package foothold.technique.loop;

import foothold.api.Vector2;

/** Three simple rules for how far a body moves while its speed changes. */
public class Integrators {
  private Integrators() {}

  // region integrators
  // before and after are the velocities at the two ends of one step.
  // Each returns how far to move: add it to the position.

  /** Falls at the old speed. Books call this explicit Euler. */
  public static Vector2 moveFirst(Vector2 before, Vector2 after, double dt) {
    // Only gravity is applied late. Running has already changed x.
    return new Vector2(after.x(), before.y()).times(dt);
  }

  /** Moves at the new speed. Books call this semi-implicit Euler. */
  public static Vector2 speedFirst(Vector2 before, Vector2 after, double dt) {
    return after.times(dt);
  }

  /** The average of the two speeds follows a parabola exactly. */
  public static Vector2 average(Vector2 before, Vector2 after, double dt) {
    return before.plus(after).times(dt / 2);
  }
  // endregion
}
