package foothold.engine.body;

import foothold.api.Ground;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import foothold.engine.world.Collider;
import foothold.technique.slope.SlopeLimit;
import java.util.List;

/** The tunables of slopes, and {@link SlopeLimit} applied under them. */
public final class Slopes {
  public static final Quantity MAX_ANGLE = Quantity.of(
      "slope.max_angle",
      "Steepest slope",
      Unit.ANGLE,
      0,
      80,
      50,
      "Anything steeper than this is a wall.");
  public static final Toggle SNAP = new Toggle(
      "slope.snap",
      "Snap to the ground",
      true,
      "Keep a running body's feet on ground that falls away under it.");

  private Slopes() {}

  /** The side of the body that a surface blocks. */
  public static Side sideBlocked(Vector2 normal, Tuning tuning) {
    return SlopeLimit.sideBlocked(normal, tuning.get(MAX_ANGLE));
  }

  public static boolean isWalkable(Ground ground, Tuning tuning) {
    return sideBlocked(ground.normal(), tuning) == Side.BOTTOM;
  }

  /** The greatest gradient, either way, of any floor among some solids. */
  public static double steepestFloor(List<Collider> solids, Tuning tuning) {
    double steepest = 0;
    for (Collider solid : solids) {
      for (Vector2 normal : solid.shape().normals()) {
        if (normal.isSlanted() && sideBlocked(normal, tuning) == Side.BOTTOM) {
          steepest = Math.max(steepest, Math.abs(SlopeLimit.gradient(normal)));
        }
      }
    }
    return steepest;
  }
}
