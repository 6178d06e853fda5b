package foothold.entity.enemy;

import foothold.body.Contact;
import foothold.body.Step;
import foothold.body.kinematic.KinematicBody;
import foothold.controller.Integrator;
import foothold.geometry.Axis;
import foothold.geometry.Box;
import foothold.geometry.Side;
import foothold.geometry.Vec;
import foothold.trace.Trace;
import foothold.tuning.Tuning;
import foothold.world.Collider;
import foothold.world.World;

/** An enemy's body. It is the player's kinematic one, whichever controller the player has. */
final class Legs {
  static final double GRAVITY = 50;
  private static final double FASTEST_FALL = 40;

  private final World world;
  private final KinematicBody body;
  private Vec velocity = Vec.ZERO;

  Legs(World world, Box box) {
    this.world = world;
    body = new KinematicBody(world);
    body.place(box.feet(), box.size());
  }

  // region walk
  /** On the ground it takes the velocity that is wanted. In the air it can only fall. */
  void step(Vec wanted, Step step) {
    Vec before = isGrounded() ? wanted : velocity;
    Vec after = before.with(Axis.Y, Math.min(FASTEST_FALL, before.y() + GRAVITY * step.dt()));
    // The player's sliders and pitfalls are not for enemies.
    Step plain = new Step(step.dt(), Tuning.STANDARD, Trace.OFF);
    velocity = body.move(
            carry(step).plus(shoveByBlock()),
            Integrator.AVERAGE.distance(before, after, step.dt()),
            plain)
        .stop(after);
  }
  // endregion

  private Vec carry(Step step) {
    Contact ground = body.contacts().ground(box());
    if (ground == null) {
      return Vec.ZERO;
    }
    double belt = world.materialOf(ground.collider()).beltSpeed(step.tuning());
    return world
        .latest(ground.collider())
        .motion()
        .at(ground.point())
        .plus(new Vec(belt * step.dt(), 0));
  }

  /** A block that the player pushes goes where it is told, and leaves others to get out of its way. */
  private Vec shoveByBlock() {
    for (Collider block : world.near(box())) {
      if (block.isLoose() && box().depthIn(block.shape()) > 0) {
        double away = Math.signum(box().middle().x() - block.box().middle().x());
        return new Vec(away * box().shared(block.box(), Axis.X), 0);
      }
    }
    return Vec.ZERO;
  }

  boolean isGrounded() {
    return body.isGrounded();
  }

  boolean isBlocked(Side side) {
    return body.contacts().has(side);
  }

  boolean isLost() {
    return body.isCrushed()
        || world.depthOf(box()) > box().width() / 2
        || box().top() > world.map().height() + 4;
  }

  Box box() {
    return body.box();
  }

  World world() {
    return world;
  }
}
