package foothold.api;

import java.util.List;

/** An outline with no dents in it. A dented one is cut into several of these. */
public sealed interface Shape permits Box, Polygon {
  Box bounds();

  /** Clockwise, as seen on screen. */
  List<Vector2> corners();

  /** The direction that each edge faces. */
  List<Vector2> normals();

  Shape moved(Vector2 by);

  /** How far it reaches along an axis, within a band across that axis. Empty if it is not in the band. */
  Span slice(Axis axis, double from, double to);

  // region shadow
  /**
   * The stretch of a line that this shape covers, seen from the side.
   * direction runs along the line, and has a length of 1.
   */
  default Span shadow(Vector2 direction) {
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;
    for (Vector2 corner : corners()) {
      min = Math.min(min, corner.dot(direction));
      max = Math.max(max, corner.dot(direction));
    }
    return new Span(min, max);
  }
  // endregion
}
