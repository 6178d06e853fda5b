package foothold.engine.geometry;

import foothold.api.Axis;
import foothold.api.Span;
import foothold.api.Vector2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An outline with no dents in it. A dented one is cut into several of these. */
public sealed interface Shape permits Box, Polygon {
  Box bounds();

  /** Clockwise, as seen on screen. */
  List<Vector2> corners();

  /** The direction that each edge faces. */
  List<Vector2> normals();

  Shape moved(Vector2 by);

  /** How far it reaches along an axis, within a band across that axis. Null if it is not in the band. */
  @Nullable
  Span slice(Axis axis, double from, double to);

  // region shadow
  /** The stretch it covers along a direction: a dot product for each corner. */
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
