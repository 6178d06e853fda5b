package foothold.engine.controller;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.controller.ControllerKind.SpecialCase;
import foothold.engine.controller.pitfall.BodyDamping;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Choice.Option;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Unit;
import foothold.engine.world.World;
import java.util.List;

/**
 * Physics-driven: a held key is a constant force, and drag decides where the speed levels off. It
 * never asks how fast it is going, so it eases into everything.
 */
public final class ForceController extends RigidController {
  public static final Quantity DAMPING = Quantity.of(
      "force.damping",
      "Damping",
      Unit.RATE,
      0.5,
      20,
      2.5,
      "The share of its speed that the body loses each second. The force grows to match, so top speed stays.");
  public static final Quantity FRICTION = Quantity.of(
      "force.friction",
      "Friction",
      Unit.FACTOR,
      0,
      1.5,
      0.3,
      "The grip of the feet: it stops the body, and carries it on platforms.");
  public static final Quantity CLIMB_DAMPING = Quantity.of(
      "force.climb_damping",
      "Climbing damping",
      Unit.RATE,
      0.5,
      30,
      15,
      "Damping while climbing, where no floor helps the body stop.");
  public static final Choice<Drag> DRAG = new Choice<>(
      "force.drag",
      "Damping acts on",
      "Whether damping slows running alone, or falling too.",
      List.of(
          new Option<>("sideways", "Running only", new SidewaysDrag()),
          new Option<>("body", "Whole body (pitfall)", new BodyDamping())));

  private static final SourceRef STEP = SourceRef.in(ForceController.class, "step");

  public static final ControllerKind KIND = new ControllerKind(
      "force",
      "Physics-driven",
      STEP,
      ControllerKind.Limits.RIGID,
      List.of(
          new SpecialCase(
              "Do not cling to walls", SourceRef.in(ForceController.class, "case-wall")),
          new SpecialCase("Stop on a ladder", SourceRef.in(ForceController.class, "case-climb")),
          SlopeGrip.CASE),
      ForceController::new);

  private ForceController(World world) {
    super(world);
  }

  // region step
  @Override
  public void step(Intent intent, TickContext context) {
    // Only a jump is counted from the ground. Riding is left to friction.
    carried = intent.support().velocity();
    applyLaunch(intent, context.dt());
    body.applyForce(intent.acceleration());
    body.setLinearDamping(0);
    run(intent, context);
    climb(intent, context);
    // region case-wall
    // Only the feet get friction. With any at its sides, the body could hang on a wall.
    body.setFloor(friction(intent, context), intent.support().belt());
    // endregion
    slopes.step(intent, carried, context);
  }

  // region run
  private void run(Intent intent, TickContext context) {
    Intent.Drive drive = intent.driveOn(Axis.X);
    if (drive == null || drive.accel() == 0) {
      return;
    }
    // Speed levels off where drag and friction cancel the force,
    // so this is the force that levels off at the wanted speed.
    double damping = context.get(DAMPING) * intent.grip().push();
    double force = damping * drive.speed() + Math.signum(drive.speed()) * grip(intent, context);
    body.applyForce(new Vector2(force, 0));
    context.tuning().chosen(DRAG).apply(body, damping, context);
    explain(force, context.trace());
  }
  // endregion
  // endregion

  /** The force with which the floor resists sliding. */
  private double grip(Intent intent, TickContext context) {
    boolean onFloor = body.contacts().has(Side.BOTTOM) && !intent.launches(Axis.Y);
    return onFloor ? friction(intent, context) * intent.acceleration().y() : 0;
  }

  private static double friction(Intent intent, TickContext context) {
    return context.get(FRICTION) * intent.grip().brake();
  }

  // region case-climb
  /** The damping that suits running would let the body coast a tile along a ladder. */
  private void climb(Intent intent, TickContext context) {
    Intent.Drive drive = intent.driveOn(Axis.Y);
    if (drive != null) {
      body.applyForce(new Vector2(
          0, context.get(CLIMB_DAMPING) * (drive.speed() - body.velocity().y())));
    }
  }
  // endregion

  private void explain(double force, Trace trace) {
    if (!body.contacts().has(Side.BOTTOM)) {
      return;
    }
    if (force != 0) {
      trace.because(
          STEP,
          "pushing with a constant force of {}, at a speed of {}",
          force,
          velocity().x());
    } else if (Math.abs(velocity().x()) > 0.01) {
      trace.because(
          STEP,
          "no key, no force: sliding at {} until drag and friction end it",
          velocity().x());
    }
  }
}
