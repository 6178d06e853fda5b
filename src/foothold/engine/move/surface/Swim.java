package foothold.engine.move.surface;

import foothold.api.Axis;
import foothold.api.Vector2;
import foothold.engine.controller.Intent;
import foothold.engine.geometry.Box;
import foothold.engine.input.Button;
import foothold.engine.move.Mode;
import foothold.engine.move.MoveContext;
import foothold.engine.move.State;
import foothold.engine.move.jumping.Fall;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Unit;
import foothold.engine.world.TileMap;

/** With its middle in water, the player swims. Water does the floating; this does the steering. */
public final class Swim implements Mode {
  public static final Quantity SPEED = Quantity.of(
      "swim.speed",
      "Swimming speed",
      Unit.SPEED,
      1,
      12,
      4,
      "How fast the player swims, in any direction.");
  public static final Quantity ACCEL = Quantity.of(
      "swim.accel",
      "Swimming acceleration",
      Unit.ACCELERATION,
      5,
      150,
      50,
      "How quickly a stroke changes speed. To dive it must beat the water's lift and drag.");

  /** Less than this share under water means that the head is out. */
  private static final double HEAD_OUT = 0.97;

  private static final double NEAR_SURFACE = 0.4;

  private boolean leaping;
  private boolean swimming;

  // region swim
  @Override
  public boolean take(MoveContext now, Intent intent) {
    // From the surface, a jump is an ordinary jump. Let it get clear.
    leaping = (leaping && now.velocity().y() < 0)
        || (canLeap(now) && now.controls().pressed(Button.JUMP));
    Vector2 middle = now.box().middle();
    boolean middleIsWet =
        now.world().map().isWet(TileMap.cell(middle.x()), TileMap.cell(middle.y()));
    // Once begun, it lasts through a bob that lifts the middle out.
    swimming = !leaping && (middleIsWet || (swimming && isAtSurface(now) && !now.grounded()));
    if (!swimming) {
      return false;
    }
    intent.drive(Axis.X, now.controls().sideways() * now.get(SPEED), now.get(ACCEL));
    int stroke = now.controls().vertical();
    if (stroke > 0 || (stroke < 0 && !isAtSurface(now))) {
      intent.drive(Axis.Y, stroke * now.get(SPEED), now.get(ACCEL));
    }
    intent.accelerate(new Vector2(0, now.get(Fall.GRAVITY)));
    Water.step(now, intent);
    return true;
  }
  // endregion

  /** A body that has just bobbed under may still jump, or presses would seem to get lost. */
  public static boolean canLeap(MoveContext now) {
    Box overhead = now.box().moved(new Vector2(0, -NEAR_SURFACE));
    return Water.submerged(now.box(), now.world().map()) > 0
        && Water.submerged(overhead, now.world().map()) < HEAD_OUT;
  }

  private static boolean isAtSurface(MoveContext now) {
    double under = Water.submerged(now.box(), now.world().map());
    return under > 0 && under < HEAD_OUT;
  }

  @Override
  public void interrupt() {
    leaping = false;
    swimming = false;
  }

  @Override
  public State state() {
    return State.SWIM;
  }
}
