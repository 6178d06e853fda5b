package foothold.app.input;

import foothold.api.Vector2;
import foothold.engine.input.Button;
import foothold.engine.input.Input;
import foothold.engine.util.Numbers;
import java.util.HashSet;
import java.util.Set;

/** Turns a gamepad's readings into input: a dead zone on the left stick, and a throw when the right is let go. */
final class Sticks {
  /** A stick at rest is never quite in the middle. */
  private static final double DEAD_ZONE = 0.25;

  /** The right stick is aiming beyond the first of these, and has been let go within the second. */
  private static final double AIMING = 0.7;

  private static final double LET_GO = 0.35;

  /** Coarse enough that a steady thumb gives a steady input, and a take stays small. */
  private static final double STEPS = 32;

  private Vector2 aim = Vector2.ZERO;

  Input next(Pad.Reading pad) {
    Set<Button> held = new HashSet<>(pad.held());
    if (pad.right().length() > AIMING) {
      aim = rounded(pad.right());
    }
    Vector2 aimed = aim;
    if (!aim.isZero() && pad.right().length() < LET_GO) {
      held.add(Button.GRAPPLE);
      aim = Vector2.ZERO;
    }
    return new Input(
        held, aimed, rounded(new Vector2(live(pad.left().x()), live(pad.left().y()))));
  }

  static boolean isTouched(Pad.Reading pad) {
    return !pad.held().isEmpty()
        || live(pad.left().x()) != 0
        || live(pad.left().y()) != 0
        || pad.right().length() > AIMING;
  }

  /** It starts from 0 at the edge of the dead zone, so that a slow walk is still possible. */
  private static double live(double tilt) {
    return Math.copySign(
            Numbers.clamp((Math.abs(tilt) - DEAD_ZONE) / (0.9 - DEAD_ZONE), 0, 1), tilt)
        + 0.0;
  }

  static Vector2 rounded(Vector2 vector) {
    return new Vector2(
        Math.rint(vector.x() * STEPS) / STEPS + 0.0, Math.rint(vector.y() * STEPS) / STEPS + 0.0);
  }
}
