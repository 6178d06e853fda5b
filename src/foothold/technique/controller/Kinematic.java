package foothold.technique.controller;

import foothold.api.Integrator;
import foothold.api.Mover;
import foothold.api.PlayerController;
import foothold.api.Vector2;
import foothold.api.Wish;

/** No physics engine: keeps a velocity, and works out each step from it. */
public class Kinematic implements PlayerController {
  private final Integrator integrator;

  public Kinematic(Integrator integrator) {
    this.integrator = integrator;
  }

  // region step
  /** Call once a tick. Returns the velocity to pass in on the next. */
  @Override
  public Vector2 step(Vector2 velocity, Wish wish, Mover body, double dt) {
    // region case-knock
    velocity = velocity.plus(wish.kick()); // a blow, if any
    // endregion
    Vector2 before = Wishes.launch(velocity, wish); // a jump, if any
    Vector2 after = Wishes.accelerate(before, wish, dt); // running and gravity
    // The average of the two velocities, times dt.
    Vector2 distance = integrator.distance(before, after, dt);
    // region case-platform
    body.move(wish.carry().times(dt), distance); // the ground's, and its own
    // endregion
    // region case-wall
    return body.stop(after); // speed into a wall or floor is lost
    // endregion
  }
  // endregion
}
