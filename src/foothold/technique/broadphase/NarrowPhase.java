package foothold.technique.broadphase;

import foothold.api.Box;
import foothold.api.Shape;
import foothold.api.Span;
import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.List;

/** Says whether two convex shapes really overlap, and counts its work. */
public class NarrowPhase {
  private int axesTried;

  // region every
  /**
   * Whether two convex shapes overlap. A normal is the way that an edge faces,
   * and a shadow is the stretch that a shape covers along one.
   */
  public boolean onEveryAxis(Shape a, Shape b) {
    // Opposite edges give the same shadows, so some work is done twice.
    return meetOn(a.normals(), a, b) && meetOn(b.normals(), a, b);
  }

  /** Whether the shadows of two shapes overlap on every one of some axes. */
  private boolean meetOn(List<Vector2> axes, Shape a, Shape b) {
    for (Vector2 axis : axes) {
      axesTried++;
      Span first = a.shadow(axis);
      Span second = b.shadow(axis);
      double start = Math.max(first.min(), second.min());
      double end = Math.min(first.max(), second.max());
      if (end - start <= Box.TOUCH) { // TOUCH is 1e-9
        return false; // most pairs are apart, and end here on the first axis
      }
    }
    return true;
  }
  // endregion

  // region distinct
  /**
   * Whether two convex shapes overlap. It tests along the direction that each
   * edge faces (its normal), but first takes out those that are parallel, as
   * they would give the same answer. TOUCH is 1e-9.
   */
  public boolean onDistinctAxes(Shape a, Shape b) {
    List<Vector2> all = new ArrayList<>(a.normals());
    all.addAll(b.normals());
    List<Vector2> distinct = new ArrayList<>();
    for (Vector2 axis : all) {
      boolean seen = false;
      for (Vector2 kept : distinct) {
        // Two directions of length 1 are parallel if this is 1.
        seen = seen || Math.abs(kept.dot(axis)) > 1 - Box.TOUCH;
      }
      if (!seen) {
        distinct.add(axis);
      }
    }
    // On an axis, a shape covers from the least to the greatest value of
    // corner.dot(axis). This is true if the two overlap on every axis.
    return meetOn(distinct, a, b);
  }
  // endregion

  public int axesTried() {
    return axesTried;
  }
}
