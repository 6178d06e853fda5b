package foothold.engine.geometry;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import org.jspecify.annotations.Nullable;

/**
 * When does a moving box first touch a still one? Time runs from 0, where the step starts, to 1,
 * where it ends.
 */
public final class Sweep {
  /** Times closer than this are the same moment. */
  public static final double INSTANT = 1e-9;

  /** The time during which two boxes share some length on one axis. */
  public record Window(double opens, double closes) {
    static final Window ALWAYS = new Window(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    static final Window NEVER = new Window(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
  }

  /**
   * A first touch.
   *
   * @param normal the direction that the touched face looks in
   * @param corner whether only the two corners meet
   */
  public record Hit(double time, Vector2 normal, boolean corner) {
    /** The side of the moving box that is nearest to facing the surface. */
    public Side side() {
      return Side.facing(normal.times(-1));
    }
    // region tie
    /** At a seam one tile offers its face and the next only a corner. The face must win. */
    public boolean comesBefore(Hit other) {
      if (Math.abs(time - other.time) < INSTANT) {
        return other.corner && !corner;
      }
      return time < other.time;
    }
    // endregion
  }

  private Sweep() {}

  public static @Nullable Hit firstHit(Box box, Vector2 step, Shape wall, Skin skin) {
    return wall instanceof Polygon polygon
        ? PolygonSweep.firstHit(box, step, polygon, skin)
        : firstHit(box, step, wall.bounds());
  }

  // region sweep
  /** The boxes touch once the windows of both axes are open. */
  public static @Nullable Hit firstHit(Box box, Vector2 step, Box wall) {
    Window x = window(box, step, wall, Axis.X);
    Window y = window(box, step, wall, Axis.Y);
    double opens = Math.max(x.opens(), y.opens());
    double closes = Math.min(x.closes(), y.closes());
    boolean duringStep = opens >= 0 && opens <= 1 + INSTANT;
    if (!duringStep || closes - opens < INSTANT) {
      return null;
    }
    // The window that opened last tells which side hit.
    boolean corner = Math.abs(x.opens() - y.opens()) < INSTANT;
    Axis axis = corner || y.opens() > x.opens() ? Axis.Y : Axis.X;
    Side side = Side.leading(axis, step.along(axis));
    return new Hit(Math.min(opens, 1), side.opposite().outward(), corner);
  }

  /** Time is distance over speed: to the near edge, then past the far one. */
  public static Window window(Box box, Vector2 step, Box wall, Axis axis) {
    double speed = step.along(axis);
    if (speed == 0) {
      boolean inLine = box.shared(wall, axis) > Box.TOUCH;
      return inLine ? Window.ALWAYS : Window.NEVER;
    }
    double a = snap(wall.min(axis) - box.max(axis)) / speed;
    double b = snap(wall.max(axis) - box.min(axis)) / speed;
    return new Window(Math.min(a, b), Math.max(a, b));
  }
  // endregion

  // region snap
  /** A box at rest on a floor may be 1e-16 inside it. That must not count as having passed it. */
  private static double snap(double distance) {
    return Math.abs(distance) <= Box.TOUCH ? 0 : distance;
  }
  // endregion
}
