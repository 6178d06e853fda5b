package foothold.api;

/** Turns what the moves want into forces or velocities on a physics engine's body. */
public interface PhysicsController {
  /** Called once a tick, just before the engine takes its step of {@code dt} seconds. */
  void step(Wish wish, PhysicsBody body, double dt);
}
