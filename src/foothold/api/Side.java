package foothold.api;

import java.util.Locale;

/** One of the four sides of a box. */
public enum Side {
  TOP(Axis.Y, -1),
  BOTTOM(Axis.Y, 1),
  LEFT(Axis.X, -1),
  RIGHT(Axis.X, 1);

  private final Axis axis;
  private final int sign;

  @SuppressWarnings("ImmutableEnumChecker") // It is a record of two numbers.
  private final Vector2 outward;

  Side(Axis axis, int sign) {
    this.axis = axis;
    this.sign = sign;
    outward = axis.times(sign);
  }

  /** The side that goes first when a box moves this way. */
  public static Side leading(Axis axis, double direction) {
    if (axis == Axis.X) {
      return direction > 0 ? RIGHT : LEFT;
    }
    return direction > 0 ? BOTTOM : TOP;
  }

  /** The side that faces most nearly in a direction. */
  public static Side facing(Vector2 direction) {
    Axis axis = Math.abs(direction.x()) > Math.abs(direction.y()) ? Axis.X : Axis.Y;
    return leading(axis, direction.along(axis));
  }

  public Axis axis() {
    return axis;
  }

  /** 1 if this side faces along its axis, -1 if it faces against it. */
  public int sign() {
    return sign;
  }

  public Vector2 outward() {
    return outward;
  }

  public Side opposite() {
    return leading(axis, -sign);
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
