package foothold.engine.move.wall;

import foothold.api.Vector2;
import foothold.engine.controller.Intent;
import foothold.engine.move.MoveContext;

/** Moves the body itself: up, slowing as the feet come clear, and then over. */
final class ClimbAlongCurve implements Climb {
  private static final double SHARE_GOING_UP = 0.55;

  /** A body this far behind its place on the curve has met something. */
  private static final double BLOCKED = 0.25;

  // region curve
  @Override
  public boolean step(MoveContext now, Intent intent, Vector2 from, Vector2 to, int tick) {
    double ticks = Math.max(2, now.ticks(Mantle.TICKS));
    Vector2 expected = curve(from, to, (tick - 1) / ticks);
    if (tick > ticks || expected.minus(now.box().feet()).length() > BLOCKED) {
      return false;
    }
    // Steering, not placing, so walls still count on the way.
    now.steerTo(curve(from, to, tick / ticks), intent);
    return true;
  }

  private static Vector2 curve(Vector2 from, Vector2 to, double done) {
    double up = Math.min(1, done / SHARE_GOING_UP);
    double over = Math.max(0, (done - SHARE_GOING_UP) / (1 - SHARE_GOING_UP));
    return new Vector2(from.toward(to, over).x(), from.toward(to, up * (2 - up)).y());
  }
  // endregion

  @Override
  public String clip() {
    return "mantle";
  }
}
