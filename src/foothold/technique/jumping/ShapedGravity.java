package foothold.technique.jumping;

import foothold.api.Gravity;

/** Heavier on the way down, lighter at the top, and never past a limit. */
public class ShapedGravity implements Gravity {
  // region gravity

  /** The acceleration. On every tick, do: vy += pull(...) * dt. */
  @Override
  public double pull(Body body, Settings settings, double dt) {
    double gravity = settings.gravity() * factor(body, settings);
    if (body.onGround()) {
      return gravity;
    }
    // region terminal
    // vy is positive downward, and is about to gain the result × dt.
    // "room" is the acceleration that would bring it just to the limit.
    double room = (settings.maxSpeed() - body.vy()) / dt;
    return Math.min(gravity, room);
    // endregion
  }

  // region shape
  /** What to multiply gravity by. vy is negative while rising. */
  private static double factor(Body body, Settings settings) {
    if (body.onGround()) {
      return body.vy() < 0 ? settings.rising() : 1; // taking off or not
    }
    boolean rising = body.vy() < -1e-9; // not a mere rounding error
    double factor = rising ? settings.rising() : settings.falling();
    // The vertical speed is small only near the top of the jump.
    boolean nearApex = Math.abs(body.vy()) < settings.hangSpeed();
    if (nearApex && body.jumpHeld()) {
      return factor * settings.hang(); // under 1, to float there
    }
    return factor;
  }
  // endregion
  // endregion
}
