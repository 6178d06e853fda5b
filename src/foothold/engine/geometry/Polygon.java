package foothold.engine.geometry;

import foothold.api.Axis;
import foothold.api.Span;
import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A convex shape with straight edges at any angle. */
public final class Polygon implements Shape {
  private final List<Vector2> corners;
  private final List<Vector2> normals;
  private final List<Vector2> seams;
  private final Box bounds;

  private Polygon(List<Vector2> corners, List<Vector2> normals, List<Vector2> seams) {
    this.seams = seams;
    this.corners = corners;
    this.normals = normals;
    this.bounds = Box.holding(corners);
  }

  /** The corners go clockwise, as seen on screen. */
  public static Polygon of(List<Vector2> corners) {
    return piece(corners, (from, to) -> false);
  }

  /** Part of a larger shape. {@code isCut} tells which of its edges lie inside that shape. */
  static Polygon piece(List<Vector2> corners, BiPredicate<Vector2, Vector2> isCut) {
    List<Vector2> normals = new ArrayList<>();
    List<Vector2> seams = new ArrayList<>();
    for (int index = 0; index < corners.size(); index++) {
      Vector2 from = corners.get(index);
      Vector2 to = corners.get((index + 1) % corners.size());
      normals.add(new Vector2(to.y() - from.y(), from.x() - to.x()).unit());
      if (isCut.test(from, to)) {
        seams.add(normals.get(index));
      }
    }
    return new Polygon(List.copyOf(corners), List.copyOf(normals), List.copyOf(seams));
  }

  /** Whether the edge that faces this way is only a cut between two pieces, which nothing can hit. */
  public boolean isSeam(Vector2 normal) {
    return seams.stream().anyMatch(seam -> seam.minus(normal).length() < 1e-4);
  }

  @Override
  public Polygon moved(Vector2 by) {
    return new Polygon(corners.stream().map(corner -> corner.plus(by)).toList(), normals, seams);
  }

  /** Clockwise, in radians. */
  public Polygon turned(Vector2 centre, double angle) {
    return of(corners.stream()
        .map(corner -> centre.plus(corner.minus(centre).turned(angle)))
        .toList());
  }

  // region slice
  /** Edges are straight, so their extremes are at the ends of the part inside the band. */
  @Override
  public @Nullable Span slice(Axis axis, double from, double to) {
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;
    for (int index = 0; index < corners.size(); index++) {
      Vector2 start = corners.get(index);
      Vector2 end = corners.get((index + 1) % corners.size());
      double a = start.along(axis.other());
      double b = end.along(axis.other());
      if (a == b || Math.max(a, b) < from || Math.min(a, b) > to) {
        continue;
      }
      for (double across : new double[] {a, b}) {
        double share = (Numbers.clamp(across, from, to) - a) / (b - a);
        double along = start.toward(end, share).along(axis);
        min = Math.min(min, along);
        max = Math.max(max, along);
      }
    }
    return min > max ? null : new Span(min, max);
  }
  // endregion

  @Override
  public Box bounds() {
    return bounds;
  }

  @Override
  public List<Vector2> corners() {
    return corners;
  }

  @Override
  public List<Vector2> normals() {
    return normals;
  }
}
