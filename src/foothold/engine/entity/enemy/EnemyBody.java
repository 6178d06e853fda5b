package foothold.engine.entity.enemy;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Contact;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.body.kinematic.KinematicBody;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tuning;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import foothold.technique.hazards.Patrolling;
import foothold.technique.loop.Integrators;
import foothold.technique.pathfinding.Way;
import foothold.technique.slope.Separation;

/** An enemy's body. It is the player's kinematic one, whichever controller the player has. */
final class EnemyBody {
  private static final double GRAVITY = Way.GRAVITY;
  private static final double FASTEST_FALL = 40;

  private final World world;
  private final KinematicBody body;
  private Vector2 velocity = Vector2.ZERO;

  EnemyBody(World world, Box box) {
    this.world = world;
    body = KinematicBody.forEnemy(world);
    body.place(box.feet(), box.size());
  }

  // region walk
  /** On the ground it takes the velocity that is wanted. In the air it can only fall. */
  void step(Vector2 wanted, TickContext context) {
    Vector2 before = Patrolling.steer(velocity, wanted, isGrounded());
    Vector2 after =
        before.with(Axis.Y, Math.min(FASTEST_FALL, before.y() + GRAVITY * context.dt()));
    // The player's sliders and pitfalls are not for enemies.
    TickContext plain = new TickContext(context.dt(), Tuning.STANDARD, Trace.OFF);
    velocity = body.move(
            carry(context).plus(shoveByBlock()),
            Integrators.average(before, after, context.dt()),
            plain)
        .stop(after);
  }
  // endregion

  private Vector2 carry(TickContext context) {
    Contact ground = body.contacts().ground(box());
    if (ground == null) {
      return Vector2.ZERO;
    }
    double belt = world.materialOf(Collider.of(ground.solid())).beltSpeed(context.tuning());
    return world
        .latest(Collider.of(ground.solid()))
        .motion()
        .at(ground.point())
        .plus(new Vector2(belt * context.dt(), 0));
  }

  /** A block that the player pushes goes where it is told, and leaves others to get out of its way. */
  private Vector2 shoveByBlock() {
    if (!world.hasLooseBlocks()) {
      return Vector2.ZERO;
    }
    for (Collider block : world.entitiesNear(box())) {
      if (block.isLoose() && Separation.depthOf(box(), block.shape()) > 0) {
        double away = Math.signum(box().middle().x() - block.box().middle().x());
        return new Vector2(away * box().shared(block.box(), Axis.X), 0);
      }
    }
    return Vector2.ZERO;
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
