package foothold.api;

/**
 * A dynamic body in a physics engine. Its mass is 1, so a force is an acceleration and an impulse is
 * a change of velocity.
 */
public interface PhysicsBody {
  /** Its velocity through the world, whatever it is standing on. */
  Vector2 velocity();

  void setVelocity(Vector2 velocity);

  /** A push that lasts for the engine's coming step. */
  void applyForce(Vector2 force);

  /** A push that changes the velocity at once. */
  void applyImpulse(Vector2 impulse);

  /** The engine's own drag: the share of its speed, in any direction, that the body loses each second. */
  void setLinearDamping(double rate);
}
