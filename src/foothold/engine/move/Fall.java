package foothold.engine.move;

import foothold.api.Vector2;
import foothold.engine.controller.Intent;
import foothold.engine.geometry.Box;
import foothold.engine.input.Button;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Unit;
import java.util.List;

/** Gravity: heavier on the way down, lighter at the apex, and up to a greatest falling speed. */
public final class Fall {
  public static final Quantity GRAVITY = Quantity.of(
      "fall.gravity",
      "Gravity",
      Unit.ACCELERATION,
      5,
      150,
      55,
      "How much downward speed is gained each second.");
  public static final Quantity MULTIPLIER = Quantity.of(
      "fall.multiplier",
      "Falling gravity",
      Unit.FACTOR,
      0.5,
      4,
      1.35,
      "How many times stronger gravity is on the way down.");
  public static final Quantity HANG_SPEED = Quantity.of(
      "fall.hang_speed",
      "Hang below",
      Unit.SPEED,
      0,
      10,
      0,
      "With jump held, the apex is wherever the vertical speed is under this. At 0 there is no hang.");
  public static final Quantity HANG_MULTIPLIER = Quantity.of(
      "fall.hang_multiplier",
      "Gravity at the apex",
      Unit.FACTOR,
      0.1,
      1,
      0.5,
      "Multiplies gravity during the hang.");
  public static final Quantity MAX_SPEED = Quantity.of(
      "fall.max_speed",
      "Fastest fall",
      Unit.SPEED,
      2,
      60,
      24,
      "Falling never gets faster than this.");
  public static final List<Tunable<?>> TUNABLES =
      List.of(GRAVITY, MULTIPLIER, HANG_SPEED, HANG_MULTIPLIER, MAX_SPEED);
  public static final Overlay PULL = Overlay.onTimeline(
      "gravity",
      "Changes of gravity",
      "Green while gravity is lighter than usual, and red while it is heavier.");

  private Fall() {}

  // region gravity
  public static void step(MoveContext now, Weight weight, Intent intent) {
    double speed = intent.launched(now.velocity()).y();
    double gravity = now.get(GRAVITY) * factor(now, speed, weight);
    // region terminal
    // Near the limit, pull only as much as still fits under it.
    double room = (now.get(MAX_SPEED) - speed) / now.context().dt();
    double pull = now.grounded() ? gravity : Math.min(gravity, room);
    // endregion
    intent.accelerate(new Vector2(0, pull));
    draw(now, pull);
  }
  // endregion

  // region shape
  private static double factor(MoveContext now, double speed, Weight weight) {
    if (now.grounded()) {
      return speed < 0 ? weight.rising() : 1;
    }
    double factor = speed < -Box.TOUCH ? weight.rising() : weight.falling() * now.get(MULTIPLIER);
    boolean hanging = now.controls().held(Button.JUMP) && Math.abs(speed) < now.get(HANG_SPEED);
    return hanging ? factor * now.get(HANG_MULTIPLIER) : factor;
  }
  // endregion

  private static void draw(MoveContext now, double pull) {
    if (pull != now.get(GRAVITY)) {
      now.trace().draw(PULL, new Mark.During(pull < now.get(GRAVITY) ? Ink.GOOD : Ink.BAD));
    }
  }
}
