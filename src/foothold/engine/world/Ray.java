package foothold.engine.world;

import foothold.api.Vector2;
import foothold.engine.geometry.Box;
import foothold.engine.geometry.Skin;
import foothold.engine.geometry.Sweep;
import org.jspecify.annotations.Nullable;

/** Where a straight line first meets something fully solid. */
public record Ray(Vector2 point, Vector2 normal, Collider collider) {
  /** A ray is a sweep of a box too small to matter. */
  private static final Vector2 SPECK = new Vector2(1e-6, 1e-6);

  // region cast
  public static @Nullable Ray cast(World world, Vector2 from, Vector2 along) {
    Box speck = Box.around(from, SPECK);
    Ray nearest = null;
    double soonest = Double.POSITIVE_INFINITY;
    for (Collider solid : world.near(speck.stretched(along))) {
      Sweep.Hit hit =
          solid.isFullySolid() ? Sweep.firstHit(speck, along, solid.shape(), Skin.THIN) : null;
      if (hit != null && hit.time() < soonest) {
        soonest = hit.time();
        nearest = new Ray(from.plus(along.times(soonest)), hit.normal(), solid);
      }
    }
    return nearest;
  }
  // endregion
}
