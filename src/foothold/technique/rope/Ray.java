package foothold.technique.rope;

import foothold.api.Box;
import foothold.api.Solid;
import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.technique.collision.Hit;
import foothold.technique.collision.Sweep;
import java.util.Optional;

/** Where a straight line first meets something fully solid. */
public record Ray(Vector2 point, Vector2 normal, Solid solid) {
  // region cast
  /** A ray is a sweep of a box that is too small to matter. */
  private static final Vector2 SPECK = new Vector2(1e-6, 1e-6);

  /** The first solid on the line from from to from + along, if any. */
  public static Optional<Ray> cast(Solids level, Vector2 from, Vector2 along) {
    Box speck = Box.around(from, SPECK);
    Optional<Ray> nearest = Optional.empty();
    double soonest = Double.POSITIVE_INFINITY;
    for (Solid solid : level.along(speck, along)) {
      // A hit's time is from 0 to 1 along the line. A miss's is infinite.
      Hit hit = Sweep.against(speck, along, solid.shape());
      if (solid.isFullySolid() && hit.time() < soonest) {
        soonest = hit.time();
        Vector2 point = from.plus(along.times(soonest));
        nearest = Optional.of(new Ray(point, hit.normal(), solid));
      }
    }
    return nearest;
  }
  // endregion
}
