package foothold.app.student;

import foothold.api.Mover;
import foothold.api.Vector2;
import foothold.api.Wish;
import foothold.body.Body;
import foothold.body.Step;
import foothold.body.kinematic.KinematicBody;
import foothold.controller.Controller;
import foothold.controller.Intent;
import foothold.geometry.Axis;
import foothold.geometry.Side;
import foothold.geometry.Vec;
import foothold.problem.Decimals;
import foothold.world.World;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Stands between a student's controller and a kinematic body. Once the code fails, the body stays put. */
final class OwnController implements Controller {
  /** Twice the fastest speed that a tunable allows. */
  private static final double FASTEST = 2000;

  private final OwnCode code;
  private final KinematicBody body;
  private Vec velocity = Vec.ZERO;

  OwnController(OwnCode code, World world) {
    this.code = code;
    this.body = new KinematicBody(world);
  }

  @Override
  public void step(Intent intent, Step step) {
    Wish wish = new Asked(
        along(intent, Axis.X),
        along(intent, Axis.Y),
        offered(intent.support().velocity()),
        offered(intent.support().kept().plus(body.takeKnock())));
    velocity = code.call(
            this,
            student -> checked(
                student.step(offered(velocity), wish, new Handle(body, step), step.dt()),
                FASTEST,
                "velocity"))
        .orElse(Vec.ZERO);
  }

  private static Wish.Along along(Intent intent, Axis axis) {
    Intent.Drive drive = intent.driveOn(axis);
    return new AskedAlong(
        intent.launches(axis)
            ? OptionalDouble.of(intent.launched(Vec.ZERO).along(axis))
            : OptionalDouble.empty(),
        drive == null ? OptionalDouble.empty() : OptionalDouble.of(drive.speed()),
        drive == null ? 0 : drive.accel(),
        intent.acceleration().along(axis));
  }

  private static Vector2 offered(Vec vector) {
    return new Vector2(vector.x(), vector.y());
  }

  private static Vec checked(@Nullable Vector2 vector, double most, String what) {
    if (vector == null || !(Math.abs(vector.x()) <= most && Math.abs(vector.y()) <= most)) {
      throw new IllegalArgumentException("a " + what + " of " + vector
          + "; each part must be a number within " + Decimals.text(most, 1) + " of 0");
    }
    return new Vec(vector.x(), vector.y());
  }

  @Override
  public Body body() {
    return body;
  }

  @Override
  public Vec velocity() {
    return velocity;
  }

  @Override
  public void restart(Vec startVelocity) {
    body.takeKnock();
    velocity = startVelocity;
    code.restart(this);
  }

  private record AskedAlong(
      OptionalDouble launch, OptionalDouble target, double acceleration, double pull)
      implements Wish.Along {}

  private record Asked(Wish.Along x, Wish.Along y, Vector2 carry, Vector2 kick) implements Wish {}

  private record Handle(KinematicBody body, Step tick) implements Mover {
    @Override
    public Vector2 position() {
      return offered(body.feet());
    }

    @Override
    public void move(Vector2 carried, Vector2 step) {
      Vec carry = checked(carried, FASTEST * tick.dt(), "carry");
      Vec own = checked(step, FASTEST * tick.dt(), "step");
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
