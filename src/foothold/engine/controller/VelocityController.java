package foothold.engine.controller;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.body.Contacts;
import foothold.engine.body.TickContext;
import foothold.engine.controller.ControllerKind.SpecialCase;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Toggle;
import foothold.engine.world.World;
import java.util.List;

/**
 * Velocity-set: keeps its own running speed and writes it over the body's on every tick. Whatever
 * the engine did to that speed is wiped out, so each thing that ought to matter is put back by hand.
 */
public final class VelocityController extends RigidController {
  public static final Toggle RIDES = new Toggle(
      "velocity.platforms", "Platform code", true, "Add the speed of whatever is underfoot.");
  public static final Toggle TAKES_KNOCKS =
      new Toggle("velocity.knocks", "Knock-back code", true, "Add knocks to the running speed.");
  public static final Toggle STOPS_AT_WALLS = new Toggle(
      "velocity.walls", "Wall code", true, "Forget the running speed when a wall is in the way.");

  private static final SourceRef STEP = SourceRef.in(VelocityController.class, "step");
  private static final SourceRef PLATFORM = SourceRef.in(VelocityController.class, "case-platform");
  private static final SourceRef KNOCK = SourceRef.in(VelocityController.class, "case-knock");

  public static final ControllerKind KIND = new ControllerKind(
      "velocity",
      "Velocity-set",
      STEP,
      ControllerKind.Limits.RIGID,
      List.of(
          new SpecialCase("Ride a platform", PLATFORM),
          new SpecialCase("Stay on a lift", SourceRef.in(VelocityController.class, "case-lift")),
          new SpecialCase("Take a knock", KNOCK),
          new SpecialCase(
              "Lose speed at a wall", SourceRef.in(VelocityController.class, "case-wall")),
          SlopeGrip.CASE,
          new SpecialCase("Swing on a joint", SourceRef.in(VelocityController.class, "case-rope"))),
      VelocityController::new);

  private double runSpeed;

  private VelocityController(World world) {
    super(world);
  }

  // region step
  @Override
  public void step(Intent intent, TickContext context) {
    // The special cases. Each can be switched off, to see why it is there.
    ride(context.get(RIDES) ? intent.support() : Support.NONE);
    if (context.get(TAKES_KNOCKS)) {
      takeKnock();
    }

    // Sideways speed is ours. Vertical speed is read from the engine.
    double dt = context.dt();
    Vector2 own = launched(velocity(), intent, dt);
    own = intent.driven(own, dt).plus(intent.acceleration().times(dt));
    runSpeed = own.x();
    explain(intent.support(), context);
    body.setVelocity(own.plus(carried));
    slopes.step(intent, carried, context);

    // region case-rope
    // A joint changes the body's speed, which is about to be overwritten again.
    if (intent.leash() != null) {
      runSpeed = body.velocity().x() - carried.x();
    }
    // endregion
    if (context.get(STOPS_AT_WALLS)) {
      stopAtWalls();
    }
  }
  // endregion

  private void ride(Support support) {
    // region case-platform
    // Friction cannot carry a body whose speed is overwritten,
    // so the platform's speed is added to whatever is written.
    carried = support.velocity();
    // On stepping off, that speed becomes the player's own.
    runSpeed += support.kept().x();
    // endregion
    // region case-lift
    // When a lift starts down or stops rising, the rider does too.
    body.applyImpulse(new Vector2(0, support.jolt().y() - support.shed().y()));
    // endregion
  }

  // region case-knock
  /** The engine applied the knock, but to a speed that is about to be overwritten. */
  private void takeKnock() {
    runSpeed += body.knockTaken().x();
  }
  // endregion

  // region case-wall
  /** The engine stopped the body, but not the speed that we keep for it. */
  private void stopAtWalls() {
    // A block is no wall: forgetting the speed there would leave nothing to push it with.
    List<Contact> walls = body.contacts().all().stream()
        .filter(contact -> !contact.collider().isLoose())
        .toList();
    runSpeed = new Contacts(walls).stop(new Vector2(runSpeed, 0)).x();
  }
  // endregion

  private void explain(Support support, TickContext context) {
    double knock = body.knockTaken().x();
    double platform = support.velocity().x();
    if (knock != 0) {
      context
          .trace()
          .because(
              KNOCK,
              "knocked to {} by the engine, then overwritten with {}",
              body.velocity().x(),
              runSpeed);
    } else if (platform != 0) {
      context
          .trace()
          .because(
              PLATFORM,
              "the platform moves at {}; the body's speed is set to {}",
              platform,
              runSpeed + carried.x());
    } else if (Math.abs(runSpeed - body.velocity().x()) > 0.01
        && body.contacts().has(Side.BOTTOM)) {
      context
          .trace()
          .because(
              STEP,
              "the body's speed of {} is overwritten with {}",
              body.velocity().x(),
              runSpeed);
    }
  }

  @Override
  public Vector2 velocity() {
    return super.velocity().with(Axis.X, runSpeed);
  }

  @Override
  public void restart(Vector2 velocity) {
    super.restart(velocity);
    runSpeed = velocity.x();
  }
}
