package foothold.engine.body;

import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.tuning.Tuning;
import foothold.engine.world.Collider;

/** The height at which feet would rest on a solid, and the way its surface faces there. */
public record Ground(double height, Vector2 normal, Collider solid) {
  public boolean isWalkable(Tuning tuning) {
    return Slopes.sideBlocked(normal, tuning) == Side.BOTTOM;
  }
}
