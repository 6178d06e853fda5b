package foothold.engine.body.kinematic;

import foothold.api.Vector2;
import foothold.engine.geometry.Numbers;

/** Catches up with whatever has moved, and only then looks at the ground. */
final class PlatformFirst implements MoveOrder {
  // region order
  @Override
  public void move(Passage body, Vector2 carry, Vector2 own) {
    Vector2 pushed = body.bePushed();
    // A rising platform both pushes and carries, and must not lift twice.
    body.follow(remaining(carry, pushed));
    body.take(own);
  }
  // endregion

  private static Vector2 remaining(Vector2 carry, Vector2 pushed) {
    Vector2 rest = carry.minus(pushed);
    return new Vector2(
        Numbers.clamp(rest.x(), Math.min(0, carry.x()), Math.max(0, carry.x())),
        Numbers.clamp(rest.y(), Math.min(0, carry.y()), Math.max(0, carry.y())));
  }
}
