package foothold.engine.controller;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.controller.ControllerKind.SpecialCase;
import foothold.engine.geometry.Numbers;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.world.World;
import java.util.List;

/**
 * Physics-driven, tuned: each tick it measures its speed and applies just the force that would
 * reach the wanted one, up to a cap. The engine still owns the velocity.
 */
public final class ServoController extends RigidController {
  private static final SourceRef STEP = SourceRef.in(ServoController.class, "step");

  public static final ControllerKind KIND = new ControllerKind(
      "servo",
      "Physics-driven, tuned",
      STEP,
      ControllerKind.Limits.RIGID,
      List.of(
          new SpecialCase("Ride a platform", SourceRef.in(ServoController.class, "case-platform")),
          new SpecialCase("Stay on a lift", SourceRef.in(ServoController.class, "case-lift")),
          SlopeGrip.CASE),
      ServoController::new);

  private ServoController(World world) {
    super(world);
  }

  // region step
  @Override
  public void step(Intent intent, TickContext context) {
    ride(intent.support());
    applyLaunch(intent, context.dt());
    body.applyForce(intent.acceleration());

    for (Axis axis : Axis.values()) {
      Intent.Drive drive = intent.driveOn(axis);
      if (drive != null) {
        double error = drive.speed() - velocity().along(axis);
        // This force would close the gap in one tick...
        double needed = error / context.dt();
        // ...but the legs are only so strong.
        double force = Numbers.clamp(needed, -drive.accel(), drive.accel());
        body.applyForce(axis.times(force));
        explain(error, force, context.trace());
      }
    }
    slopes.step(intent, carried, context);
  }
  // endregion

  private void ride(Support support) {
    // region case-platform
    // Speed is measured against the platform, or the servo would fight it.
    carried = support.velocity();
    body.applyImpulse(support.shed().times(-1));
    // endregion
    // region case-lift
    // When a lift starts down or stops rising, the rider does too.
    body.applyImpulse(new Vector2(0, support.jolt().y()));
    // endregion
  }

  private void explain(double error, double force, Trace trace) {
    if (Math.abs(error) > 0.01 && body.contacts().has(Side.BOTTOM)) {
      trace.because(STEP, "the speed is out by {}, so it pushes with {}", error, force);
    }
  }
}
