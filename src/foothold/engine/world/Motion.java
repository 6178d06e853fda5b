package foothold.engine.world;

import foothold.api.Vector2;
import foothold.engine.geometry.Polygon;
import foothold.engine.geometry.Shape;

/**
 * Where a collider's origin was before this tick and is after it, and its angle at each time.
 * Angles are clockwise, in radians.
 */
public record Motion(Vector2 from, Vector2 to, double angleBefore, double angle) {
  public static final Motion NONE = sliding(Vector2.ZERO, Vector2.ZERO);

  public static Motion sliding(Vector2 from, Vector2 to) {
    return new Motion(from, to, 0, 0);
  }

  public boolean isStill() {
    return moved().isZero() && turned() == 0;
  }

  public Vector2 moved() {
    return to.minus(from);
  }

  public double turned() {
    return angle - angleBefore;
  }

  // region at
  /** How far one point went. On something that turns, that depends on where the point is. */
  public Vector2 at(Vector2 point) {
    if (turned() == 0) {
      return moved();
    }
    Vector2 arm = point.minus(from);
    return moved().plus(arm.turned(turned()).minus(arm));
  }
  // endregion

  /** Where a shape was before this motion. */
  Shape undo(Shape shape) {
    if (isStill()) {
      return shape;
    }
    Shape unturned =
        shape instanceof Polygon polygon && turned() != 0 ? polygon.turned(to, -turned()) : shape;
    return unturned.moved(moved().times(-1));
  }
}
