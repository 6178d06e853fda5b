package foothold.engine.controller;

import foothold.api.Axis;
import foothold.api.Integrator;
import foothold.api.Vector2;
import foothold.engine.body.Blocks;
import foothold.engine.body.Body;
import foothold.engine.body.TickContext;
import foothold.engine.body.kinematic.KinematicBody;
import foothold.engine.body.kinematic.Outcome;
import foothold.engine.body.kinematic.PlatformPush;
import foothold.engine.body.kinematic.Walk;
import foothold.engine.controller.ControllerKind.SpecialCase;
import foothold.engine.geometry.Numbers;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Choice.Option;
import foothold.engine.world.World;
import foothold.technique.loop.Integrators;
import java.util.List;

/** No engine: keeps a velocity, works out a step from it, and asks the body to take that step. */
public final class KinematicController implements Controller {
  public static final Choice<Integrator> INTEGRATOR = new Choice<>(
      "loop.integrator",
      "Integrator",
      "Which velocity the kinematic body moves at during a step.",
      List.of(
          new Option<>("average", "Average of both", Integrators::average),
          new Option<>("velocity_first", "Velocity first", Integrators::speedFirst),
          new Option<>("move_first", "Move first", Integrators::moveFirst)));

  private static final SourceRef PLATFORM =
      SourceRef.in(KinematicController.class, "case-platform");
  private static final SourceRef KNOCK = SourceRef.in(KinematicController.class, "case-knock");
  private static final SourceRef WALL = SourceRef.in(KinematicController.class, "case-wall");

  public static final ControllerKind KIND = new ControllerKind(
      "kinematic",
      "Kinematic",
      SourceRef.in(KinematicController.class, "step"),
      ControllerKind.Limits.NONE,
      List.of(
          new SpecialCase("Ride a platform or lift", PLATFORM),
          new SpecialCase("Take a knock", KNOCK),
          new SpecialCase("Lose speed at a wall", WALL),
          new SpecialCase("Be pushed by a platform", PlatformPush.PUSHED),
          new SpecialCase("Walk on a slope", Walk.FOLLOW),
          new SpecialCase("Push a block", SourceRef.in(KinematicController.class, "case-block"))),
      KinematicController::new);

  private final KinematicBody body;
  private Vector2 velocity = Vector2.ZERO;

  private KinematicController(World world) {
    body = new KinematicBody(world);
  }

  // region step
  @Override
  public void step(Intent intent, TickContext context) {
    double dt = context.dt();
    // region case-platform
    Vector2 carry = intent.support().velocity().times(dt);
    velocity = velocity.plus(intent.support().kept());
    // endregion
    // region case-knock
    velocity = velocity.plus(body.takeKnock());
    // endregion

    Vector2 before = intent.launched(velocity);
    Vector2 after = intent.driven(before, dt).plus(intent.acceleration().times(dt));
    Vector2 distance = context.tuning().chosen(INTEGRATOR).distance(before, after, dt);

    // region case-block
    if (body.isGrounded()
        && context.get(Blocks.PUSHABLE)
        && body.blocks().areInTheWay(body.box(), distance.x() + carry.x())) {
      after = slowed(after, context.get(Blocks.PUSH_SPEED));
      distance = slowed(distance, context.get(Blocks.PUSH_SPEED) * dt);
      body.blocks().push(body.box(), distance.x() + carry.x(), context);
    }
    // endregion
    Outcome blocked = body.move(carry, distance, context);

    // region case-wall
    velocity = blocked.stop(after);
    // endregion
  }
  // endregion

  private static Vector2 slowed(Vector2 vector, double most) {
    return vector.with(Axis.X, Numbers.clamp(vector.x(), -most, most));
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
  }
}
