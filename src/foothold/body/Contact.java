package foothold.body;

import foothold.geometry.Axis;
import foothold.geometry.Box;
import foothold.geometry.Side;
import foothold.geometry.Span;
import foothold.geometry.Vec;
import foothold.world.Collider;
import java.util.Objects;

/**
 * A place where one side of the body is blocked.
 *
 * @param normal the direction in which the surface pushes the body
 */
public record Contact(Side side, Vec normal, Vec point, Collider collider) {
  /** How far from the body a polygon is looked at, to find the stretch that touches. */
  private static final double CLOSE = 0.002;

  /** A contact with an upright or level face. */
  public static Contact between(Box box, Side side, Collider collider) {
    return between(box, side, side.opposite().outward(), collider);
  }

  /** A slope touches a corner of the box. Anything else touches a stretch, and this is its middle. */
  public static Contact between(Box box, Side side, Vec normal, Collider collider) {
    if (normal.isSlanted()) {
      Vec corner = new Vec(
          normal.x() > 0 ? box.left() : box.right(), normal.y() > 0 ? box.top() : box.bottom());
      return new Contact(side, normal, corner, collider);
    }
    Axis across = side.axis().other();
    double edge = box.edge(side);
    Span touched = Objects.requireNonNullElse(
        collider.shape().slice(across, edge - CLOSE, edge + CLOSE),
        new Span(box.min(across), box.max(across)));
    double middle =
        (Math.max(box.min(across), touched.min()) + Math.min(box.max(across), touched.max())) / 2;
    return new Contact(
        side, normal, across == Axis.X ? new Vec(middle, edge) : new Vec(edge, middle), collider);
  }
}
