package foothold.engine.body;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import foothold.engine.world.Collider;
import java.util.List;

/** Tells floors from walls, now that a surface can lie at any angle. */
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

  /** Lets a slope of exactly the limit pass, however it was rounded. */
  private static final double ROUNDING = 1e-6;

  private Slopes() {}

  // region side
  /** The side of the body that a surface blocks. A normal's y is the cosine of its slope. */
  public static Side sideBlocked(Vector2 normal, Tuning tuning) {
    boolean level = Math.abs(normal.y()) == 1; // most are, and need no cosine
    double flatEnough = level ? 1 : StrictMath.cos(StrictMath.toRadians(tuning.get(MAX_ANGLE)));
    Axis axis = Math.abs(normal.y()) >= flatEnough - ROUNDING ? Axis.Y : Axis.X;
    return Side.leading(axis, -normal.along(axis));
  }
  // endregion

  /** How far down a floor goes for each tile to the right. */
  public static double gradient(Vector2 normal) {
    return -normal.x() / normal.y();
  }

  /** The greatest gradient, either way, of any floor among some solids. */
  public static double steepestFloor(List<Collider> solids, Tuning tuning) {
    double steepest = 0;
    for (Collider solid : solids) {
      for (Vector2 normal : solid.shape().normals()) {
        if (normal.isSlanted() && sideBlocked(normal, tuning) == Side.BOTTOM) {
          steepest = Math.max(steepest, Math.abs(gradient(normal)));
        }
      }
    }
    return steepest;
  }
}
