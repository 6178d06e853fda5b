import foothold.api.*;

/** A swing that keeps its energy. */
public class Starter implements RopeSwing {
  @Override
  public Bob next(Bob bob, double length, Vector2 accel, double dt) {
    // This falls freely, as if there were no rope.
    Vector2 after = bob.velocity().plus(accel.times(dt));
    Vector2 at = bob.at().plus(bob.velocity().plus(after).times(dt / 2));
    return new Bob(at, after);
  }
}
