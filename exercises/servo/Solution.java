import foothold.api.Axis;
import foothold.api.PhysicsBody;
import foothold.api.PhysicsController;
import foothold.api.Vector2;
import foothold.api.Wish;

/** A servo controller. */
public class Solution implements PhysicsController {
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

    Vector2 own = body.velocity().minus(wish.carry());
    double x = force(wish.x(), own.x(), dt);
    body.applyForce(new Vector2(x, force(wish.y(), own.y(), dt)));
  }

  /** The force that would reach the target speed in one tick, up to a limit. */
  private static double force(Wish.Along wish, double speed, double dt) {
    double needed = (wish.target().orElse(speed) - speed) / dt;
    double most = wish.acceleration();
    return Math.max(-most, Math.min(most, needed));
  }
}
