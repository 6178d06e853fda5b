package foothold.engine.body.kinematic;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Span;
import foothold.api.Vector2;
import foothold.engine.geometry.Box;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Two test points on each side of a box. A point that is buried says which side is blocked. */
final class Probes {
  /** How far the points keep from the corners, as a share of the side's length. */
  private static final double INSET = 0.2;

  private Probes() {}

  // region points
  /** Kept back from the corners, so that a wall's points miss the floor. */
  static List<Vector2> on(Box box, Side side) {
    Axis across = side.axis().other();
    double inset = box.size().along(across) * INSET;
    Vector2 edge = side.axis().times(box.edge(side));
    return List.of(
        edge.with(across, box.min(across) + inset), edge.with(across, box.max(across) - inset));
  }
  // endregion

  /** How far a solid lies ahead of a point that looks out from {@code side}; negative if buried. */
  static double distance(Vector2 point, Side side, Collider solid) {
    double across = point.along(side.axis().other());
    Span inLine = solid.shape().slice(side.axis(), across, across);
    double at = point.along(side.axis());
    if (inLine == null || (inLine.edge(side) - at) * side.sign() < -Box.TOUCH) {
      return Double.POSITIVE_INFINITY;
    }
    return (inLine.edge(side.opposite()) - at) * side.sign();
  }

  /** How far the deeper of a side's points is buried. */
  static double depth(Box box, Side side, Collider solid) {
    return on(box, side).stream()
        .mapToDouble(point -> -distance(point, side, solid))
        .max()
        .orElseThrow();
  }

  /** The raw flags: every side with a point on or in one of these. */
  static Set<Side> touching(Box box, List<Collider> solids) {
    Set<Side> sides = EnumSet.allOf(Side.class);
    sides.removeIf(side -> solids.stream().allMatch(solid -> depth(box, side, solid) < -Box.TOUCH));
    return sides;
  }

  /** The solid that a point is buried in, if any. */
  static @Nullable Collider burying(Vector2 point, Side side, List<Collider> solids) {
    for (Collider solid : solids) {
      if (solid.stops(side) && distance(point, side, solid) < -Box.TOUCH) {
        return solid;
      }
    }
    return null;
  }

  static void draw(Box box, List<Collider> solids, Trace trace) {
    if (!trace.isOn()) {
      return;
    }
    for (Side side : Side.values()) {
      for (Vector2 point : on(box, side)) {
        Ink ink = solids.stream().anyMatch(solid -> distance(point, side, solid) < -Box.TOUCH)
            ? Ink.BAD
            : Ink.GOOD;
        trace.draw(Resolver.PROBES, new Mark.Dot(ink, point));
      }
    }
  }
}
