package foothold.engine.body.rigid;

import foothold.api.Box;
import foothold.api.Shape;
import foothold.api.Vector2;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;

/** JBox2D's limits and ways. */
public final class JBox2D {
  /** JBox2D moves nothing more than two units in a step, and does not say so. */
  public static final double SPEED_CAP = 120;

  /** JBox2D counts in floats, which grow too coarse for its contacts further out than this. */
  public static final int LARGEST_MAP = 2000;

  /** It keeps some hundreds of bytes for each edge of an outline, and this many still fit a small heap. */
  public static final int MOST_BARE_SIDES = 250_000;

  /** JBox2D rests shapes this far apart. The player's shape is that much smaller, to make up. */
  public static final double SKIN = 0.015;

  /** JBox2D's polygons and chains reach this far beyond their corners. */
  static final double RIM = 0.01;

  /** JBox2D's worlds share static scratch space, so only one may be at work at a time. */
  static final Object LOCK = new Object();

  private JBox2D() {}

  static Vec2 toEngine(Vector2 vector) {
    return new Vec2((float) vector.x(), (float) vector.y());
  }

  static Vector2 fromEngine(Vec2 vector) {
    return new Vector2(vector.x, vector.y);
  }

  static PolygonShape shapeOf(Shape outline) {
    PolygonShape shape = new PolygonShape();
    if (outline instanceof Box box) {
      shape.setAsBox((float) box.width() / 2, (float) box.height() / 2, toEngine(box.middle()), 0);
    } else {
      Vec2[] corners = outline.corners().stream().map(JBox2D::toEngine).toArray(Vec2[]::new);
      shape.set(corners, corners.length);
    }
    return shape;
  }
}
