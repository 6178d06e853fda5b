import foothold.api.*;

/** A servo controller. */
public class Starter implements PhysicsController {
  /** Called before each step of the physics engine. The body's mass is 1. */
  @Override
  public void step(Wish wish, PhysicsBody body, double dt) {
    // A jump is an impulse. The engine adds a whole tick of gravity before
    // it moves anything, so half a tick of that is given back here.
    for (Axis axis : Axis.values()) {
      Wish.Along asked = axis == Axis.X ? wish.x() : wish.y();
      if (asked.launch().isPresent()) {
        double speed = asked.launch().getAsDouble() - asked.pull() * dt / 2;
        double own = body.velocity().minus(wish.carry()).along(axis);
        body.applyImpulse(axis.times(speed - own));
      }
    }
    body.applyForce(wish.pull()); // gravity

    // Running and climbing go here. target() is an OptionalDouble.
  }
}
