package foothold.engine.body.rigid;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Vector2;
import java.util.List;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.Shape;

/** Two circles and a box between them. It has no corner to catch on anything. */
final class Capsule implements BodyShape {
  // region capsule
  @Override
  public List<Shape> shapes(Box box) {
    double radius = Math.min(box.width(), box.height()) / 2;
    Box spine = box.grown(-radius);
    // The box is a little slimmer, so that a wall or floor meets only the circles.
    Axis across = box.width() < box.height() ? Axis.X : Axis.Y;
    Vector2 waist = spine.size().with(across, 1.8 * radius).plus(across.other().times(0.01));
    return List.of(
        circle(spine.topLeft(), radius),
        circle(new Vector2(spine.right(), spine.bottom()), radius),
        JBox2D.shapeOf(Box.around(box.middle(), waist)));
  }
  // endregion

  /** A polygon has a rounded rim beyond its corners. A circle has none, and is grown to match. */
  private static Shape circle(Vector2 middle, double radius) {
    CircleShape circle = new CircleShape();
    circle.m_p.set(JBox2D.toEngine(middle));
    circle.m_radius = (float) (radius + JBox2D.RIM);
    return circle;
  }
}
