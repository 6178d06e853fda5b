package foothold.engine.geometry;

import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * How far apart two convex shapes are along one direction.
 *
 * @param normal points from the second shape toward the first
 * @param gap negative when their shadows overlap
 */
public record Separation(Vector2 normal, double gap) {
  // region axes
  /** If two convex shapes are apart at all, an edge of one of them is the line between. */
  public static List<Separation> onEveryAxis(Shape a, Shape b) {
    List<Vector2> axes = new ArrayList<>(b.normals());
    a.normals().forEach(normal -> axes.add(normal.times(-1)));

    List<Separation> all = new ArrayList<>();
    for (Vector2 axis : axes) {
      all.add(new Separation(axis, a.shadow(axis).min() - b.shadow(axis).max()));
    }
    return all;
  }

  /** One gap proves them apart. With none, the least overlap is the shortest way out. */
  public static Separation widest(Shape a, Shape b) {
    Separation widest = null;
    for (Separation next : onEveryAxis(a, b)) {
      if (widest == null || next.isWiderThan(widest)) {
        widest = next;
      }
    }
    return Objects.requireNonNull(widest);
  }
  // endregion

  /** In a tie the flatter face wins, so that the very edge of a floor is still a floor. */
  private boolean isWiderThan(Separation other) {
    return Math.abs(gap - other.gap) <= Box.TOUCH
        ? Math.abs(normal.y()) > Math.abs(other.normal.y())
        : gap > other.gap;
  }

  /** 0 when they are apart or only touching. */
  public double depth() {
    return gap < -Box.TOUCH ? -gap : 0;
  }
}
