package foothold.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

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
  public static Polygon piece(List<Vector2> corners, BiPredicate<Vector2, Vector2> isCut) {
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
  /**
   * With axis = Y: the highest and lowest y of the part of this polygon
   * that lies between x = from and x = to. With X, the other way round.
   */
  @Override
  public Span slice(Axis axis, double from, double to) {
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;
    for (int index = 0; index < corners.size(); index++) {
      Vector2 start = corners.get(index);
      Vector2 end = corners.get((index + 1) % corners.size());
      double a = start.along(axis.other());
      double b = end.along(axis.other());
      if (a == b || Math.max(a, b) < from || Math.min(a, b) > to) {
        continue; // this edge does not cross the band
      }
      // An edge is straight, so only the two ends of the part that
      // is inside the band can be extremes.
      for (double across : new double[] {a, b}) {
        double inBand = Math.max(from, Math.min(to, across));
        Vector2 point = start.toward(end, (inBand - a) / (b - a));
        min = Math.min(min, point.along(axis));
        max = Math.max(max, point.along(axis));
      }
    }
    return new Span(min, max); // empty if no edge crossed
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
