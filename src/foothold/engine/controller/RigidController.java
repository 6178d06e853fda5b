package foothold.engine.controller;

import foothold.api.Axis;
import foothold.api.Vector2;
import foothold.engine.body.Body;
import foothold.engine.body.rigid.RigidBody;
import foothold.engine.world.World;

/** What the three controllers on JBox2D have in common: the body, and how to launch it. */
abstract class RigidController implements Controller {
  final RigidBody body;
  final SlopeGrip slopes;

  /** The velocity of whatever the player's own is counted from. */
  Vector2 carried = Vector2.ZERO;

  RigidController(World world) {
    body = new RigidBody(world);
    slopes = new SlopeGrip(body, world);
  }

  // region launch
  /**
   * The velocity to launch with. The engine adds a whole tick of gravity before it moves anything,
   * which would make a jump fall short, so half a tick of it is paid in advance.
   */
  static Vector2 launched(Vector2 velocity, Intent intent, double dt) {
    Vector2 launched = intent.launched(velocity);
    for (Axis axis : Axis.values()) {
      if (intent.launches(axis)) {
        launched = launched.minus(axis.times(intent.acceleration().along(axis) * dt / 2));
      }
    }
    return launched;
  }
  // endregion

  /** Carries out this tick's launches as an impulse. */
  final void applyLaunch(Intent intent, double dt) {
    Vector2 own = body.velocity().minus(carried);
    body.applyImpulse(launched(own, intent, dt).minus(own));
  }

  @Override
  public final Body body() {
    return body;
  }

  @Override
  public Vector2 velocity() {
    return body.velocity().minus(carried);
  }

  @Override
  public void restart(Vector2 velocity) {
    carried = Vector2.ZERO;
    body.setVelocity(velocity);
  }
}
