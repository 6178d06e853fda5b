package foothold.engine.geometry;

import foothold.api.Vector2;
import java.util.List;

/** Straight legs through some points. */
public record Polyline(List<Vector2> points) {
  public double length() {
    double length = 0;
    for (int leg = 1; leg < points.size(); leg++) {
      length += legLength(leg);
    }
    return length;
  }

  /** The point this far along, or the end if it is not that long. */
  public Vector2 at(double distance) {
    for (int leg = 1; leg < points.size(); leg++) {
      if (distance < legLength(leg)) {
        return points.get(leg - 1).toward(points.get(leg), distance / legLength(leg));
      }
      distance -= legLength(leg);
    }
    return points.get(points.size() - 1);
  }

  // region there-and-back
  /** The way back is the way out, folded over. */
  public Vector2 thereAndBack(double travelled) {
    double length = length();
    return length == 0 ? points.get(0) : at(length - Math.abs(travelled % (2 * length) - length));
  }
  // endregion

  private double legLength(int leg) {
    return points.get(leg).minus(points.get(leg - 1)).length();
  }
}
