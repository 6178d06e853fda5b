package foothold.engine.body;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Span;
import foothold.api.Vector2;
import foothold.engine.geometry.Box;
import foothold.engine.world.Collider;
import java.util.Objects;

/**
 * A place where one side of the body is blocked.
 *
 * @param normal the direction in which the surface pushes the body
 */
public record Contact(Side side, Vector2 normal, Vector2 point, Collider collider) {
  /** How far from the body a polygon is looked at, to find the stretch that touches. */
  private static final double CLOSE = 0.002;

  /** A contact with an upright or level face. */
  public static Contact between(Box box, Side side, Collider collider) {
    return between(box, side, side.opposite().outward(), collider);
  }

  /** A slope touches a corner of the box. Anything else touches a stretch, and this is its middle. */
  public static Contact between(Box box, Side side, Vector2 normal, Collider collider) {
    if (normal.isSlanted()) {
      Vector2 corner = new Vector2(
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
        side,
        normal,
        across == Axis.X ? new Vector2(middle, edge) : new Vector2(edge, middle),
        collider);
  }
}
