package foothold.app.student;

import foothold.api.Mover;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Body;
import foothold.engine.body.TickContext;
import foothold.engine.body.kinematic.KinematicBody;
import foothold.engine.controller.Controller;
import foothold.engine.controller.Intent;
import foothold.engine.problem.Decimals;
import foothold.engine.world.World;
import org.jspecify.annotations.Nullable;

/** Stands between a student's controller and a kinematic body. Once the code fails, the body stays put. */
final class OwnController implements Controller {
  /** Twice the fastest speed that a tunable allows. */
  private static final double FASTEST = 2000;

  private final OwnCode code;
  private final KinematicBody body;
  private Vector2 velocity = Vector2.ZERO;

  OwnController(OwnCode code, World world) {
    this.code = code;
    this.body = new KinematicBody(world);
  }

  @Override
  public void step(Intent intent, TickContext context) {
    intent.addKnock(body.takeKnock());
    velocity = code.call(
            this,
            student -> checked(
                student.step(velocity, intent, new Handle(body, context), context.dt()),
                FASTEST,
                "velocity"))
        .orElse(Vector2.ZERO);
  }

  private static Vector2 checked(@Nullable Vector2 vector, double most, String what) {
    if (vector == null || !(Math.abs(vector.x()) <= most && Math.abs(vector.y()) <= most)) {
      throw new IllegalArgumentException("a " + what + " of " + vector
          + "; each part must be a number within " + Decimals.text(most, 1) + " of 0");
    }
    return vector;
  }

  @Override
  public Body body() {
    return body;
  }

  @Override
  public Vector2 velocity() {
    return velocity;
  }

  @Override
  public void restart(Vector2 startVelocity) {
    body.takeKnock();
    velocity = startVelocity;
    code.restart(this);
  }

  private record Handle(KinematicBody body, TickContext tick) implements Mover {
    @Override
    public Vector2 position() {
      return body.feet();
    }

    @Override
    public void move(Vector2 carried, Vector2 step) {
      Vector2 carry = checked(carried, FASTEST * tick.dt(), "carry");
      Vector2 own = checked(step, FASTEST * tick.dt(), "step");
      if (body.isGrounded()) {
        body.blocks().push(body.box(), own.x() + carry.x(), tick);
      }
      body.move(carry, own, tick);
    }

    @Override
    public boolean onGround() {
      return body.contacts().has(Side.BOTTOM);
    }

    @Override
    public boolean onCeiling() {
      return body.contacts().has(Side.TOP);
    }

    @Override
    public boolean onLeftWall() {
      return body.contacts().has(Side.LEFT);
    }

    @Override
    public boolean onRightWall() {
      return body.contacts().has(Side.RIGHT);
    }
  }
}
