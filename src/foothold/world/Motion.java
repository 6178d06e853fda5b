package foothold.world;

import foothold.geometry.Polygon;
import foothold.geometry.Shape;
import foothold.geometry.Vec;

/**
 * Where a collider's origin was before this tick and is after it, and its angle at each time.
 * Angles are clockwise, in radians.
 */
public record Motion(Vec from, Vec to, double angleBefore, double angle) {
  public static final Motion NONE = sliding(Vec.ZERO, Vec.ZERO);

  public static Motion sliding(Vec from, Vec to) {
    return new Motion(from, to, 0, 0);
  }

  public boolean isStill() {
    return moved().isZero() && turned() == 0;
  }

  public Vec moved() {
    return to.minus(from);
  }

  public double turned() {
    return angle - angleBefore;
  }

  // region at
  /** How far one point went. On something that turns, that depends on where the point is. */
  public Vec at(Vec point) {
    if (turned() == 0) {
      return moved();
    }
    Vec arm = point.minus(from);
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
