package foothold.engine.geometry;

import foothold.api.Vector2;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@link Sweep}, with a window for every edge in place of one each for x and y. */
public final class PolygonSweep {
  /** A step that closes a gap by less than this runs alongside the edge. */
  private static final double PARALLEL = 1e-12;

  private PolygonSweep() {}

  // region sweep
  public static Sweep.@Nullable Hit firstHit(Box box, Vector2 step, Polygon wall, Skin skin) {
    Sweep.Hit last = null;
    double closes = Double.POSITIVE_INFINITY;
    for (Separation axis : Separation.onEveryAxis(box, wall)) {
      double gap = skin.gap(axis.gap());
      double closing = -step.dot(axis.normal());
      if (closing > PARALLEL) {
        last = later(last, new Sweep.Hit(gap / closing, axis.normal(), false), step, wall);
      } else if (gap >= 0) {
        return null; // apart on this axis, and not getting closer
      } else if (closing < -PARALLEL) {
        closes = Math.min(closes, gap / closing);
      }
    }
    // A time below 0 is a touch in the past: the box is already inside.
    if (last == null || last.time() < 0 || last.time() > 1 + Sweep.INSTANT) {
      return null;
    }
    boolean grazes = closes - last.time() < Sweep.INSTANT;
    return grazes || (last.normal().isSlanted() && wall.isSeam(last.normal())) ? null : last;
  }
  // endregion

  private static Sweep.Hit later(
      Sweep.@Nullable Hit one, Sweep.Hit other, Vector2 step, Polygon wall) {
    if (one == null) {
      return other;
    }
    if (Math.abs(one.time() - other.time()) >= Sweep.INSTANT) {
      return other.time() > one.time() ? other : one;
    }
    Vector2 chosen = Collections.max(
        List.of(one.normal(), other.normal()),
        Comparator.<Vector2>comparingInt(normal -> rank(normal, wall))
            .thenComparingDouble(step::dot));
    boolean twoFaces = one.normal().minus(other.normal()).length() > Box.TOUCH;
    return new Sweep.Hit(Math.max(one.time(), other.time()), chosen, one.corner() || twoFaces);
  }

  /** Where corners meet, a real slope wins, so the foot of a ramp is a ramp. Then a floor wins over a wall. */
  private static int rank(Vector2 normal, Polygon wall) {
    if (normal.isSlanted()) {
      return wall.isSeam(normal) ? 0 : 3;
    }
    return Math.abs(normal.y()) > Math.abs(normal.x()) ? 2 : 1;
  }
}
