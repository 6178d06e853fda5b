package foothold.engine.move.platform;

import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.controller.Intent;
import foothold.engine.controller.Support;
import foothold.engine.move.MoveContext;
import foothold.engine.move.platform.pitfall.CarriesSideways;
import foothold.engine.move.platform.pitfall.NeverCarries;
import foothold.engine.move.surface.Surface;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Choice.Option;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Unit;
import foothold.engine.world.Collider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Standing on things that move, and keeping their speed on stepping off. */
public final class Ride {
  public static final Quantity INHERIT = Quantity.of(
      "ride.inherit",
      "Speed kept on leaving",
      Unit.SHARE,
      0,
      1,
      1,
      "The share of a platform's velocity that stays with a player who leaves it.");
  public static final Choice<RideRule> RULE = new Choice<>(
      "ride.carry",
      "Riders are carried",
      "How much of a platform's motion is passed to its rider.",
      List.of(
          new Option<>("all", "Every way", RideRule.ALL_OF_IT),
          new Option<>("sideways", "Sideways only (pitfall)", new CarriesSideways()),
          new Option<>("none", "Not at all (pitfall)", new NeverCarries())));

  public static final Overlay CARRY = Overlay.onBody(
      "carry",
      "Carry",
      "How far the ground under the feet would take the player in half a second.");

  private static final SourceRef RIDE = SourceRef.in(Ride.class, "ride");
  private static final double SECONDS_DRAWN = 0.5;

  /** A smaller change in the ground's speed, such as a plate sinking, is not worth a remark. */
  private static final double NOTABLE = 0.75;

  private @Nullable Support last;
  private @Nullable Collider ridden;

  // region ride
  public void step(MoveContext now, @Nullable Contact feet, Surface surface, Intent intent) {
    // Contacts are from the last tick. Platforms have moved since.

    Vector2 velocity = Vector2.ZERO;
    Vector2 earlier = Vector2.ZERO;
    if (feet != null) {
      velocity = velocityAt(feet.point(), now.world().latest(feet.collider()), now, now.trace());
      earlier = velocityAt(feet.point(), feet.collider(), now, Trace.OFF);
    }
    Vector2 belt = new Vector2(surface.belt(), 0);
    Support support = new Support(
        velocity.plus(belt),
        belt.x(),
        velocity.minus(earlier),
        handover(feet, earlier, belt),
        now.get(INHERIT));
    intent.relativeTo(support);
    explain(support, feet == null, now);
    last = support;
    ridden = feet == null ? null : feet.collider();
  }

  private static Vector2 velocityAt(Vector2 point, Collider ground, MoveContext now, Trace trace) {
    Vector2 velocity = ground.motion().at(point).times(1 / now.context().dt());
    return now.context().tuning().chosen(RULE).carry(velocity, trace);
  }
  // endregion

  // region handover
  /** When the ground changes, the player's speed through the world should not. */
  private Vector2 handover(@Nullable Contact feet, Vector2 earlier, Vector2 belt) {
    if (last == null) {
      return Vector2.ZERO;
    }
    if (feet == null) {
      return last.velocity();
    }
    boolean samePlatform = ridden != null && ridden.id() == feet.collider().id();
    // Landing has already settled the vertical part.
    return new Vector2(
        (samePlatform ? last.belt() : last.velocity().x() - earlier.x()) - belt.x(), 0);
  }
  // endregion

  private void explain(Support support, boolean adrift, MoveContext now) {
    if (!now.trace().isOn()) {
      return;
    }
    Vector2 feet = now.box().feet();
    now.trace()
        .draw(
            CARRY,
            new Mark.Arrow(Ink.GOOD, feet, feet.plus(support.velocity().times(SECONDS_DRAWN))));
    Vector2 change = support.velocity().minus(last == null ? Vector2.ZERO : last.velocity());
    if (change.length() < NOTABLE) {
      return;
    }
    if (adrift) {
      now.trace()
          .because(
              RIDE,
              "left moving ground, and kept ({}, {}) of its velocity",
              support.kept().x(),
              support.kept().y());
    } else {
      now.trace()
          .because(
              RIDE,
              "what it is on now moves at ({}, {})",
              support.velocity().x(),
              support.velocity().y());
    }
  }
}
