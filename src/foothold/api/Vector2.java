package foothold.api;

/** A place, a distance or a velocity, in tiles and seconds. x grows rightward, and y downward. */
public record Vector2(double x, double y) {
  public static final Vector2 ZERO = new Vector2(0, 0);

  public Vector2 plus(Vector2 other) {
    return new Vector2(x + other.x, y + other.y);
  }

  public Vector2 minus(Vector2 other) {
    return new Vector2(x - other.x, y - other.y);
  }

  public Vector2 times(double factor) {
    return new Vector2(x * factor, y * factor);
  }

  public double length() {
    return StrictMath.sqrt(x * x + y * y);
  }

  /** Positive when two directions agree, negative when they oppose, and 0 at right angles. */
  public double dot(Vector2 other) {
    return x * other.x + y * other.y;
  }

  /** Positive when {@code other} lies clockwise of this. */
  public double cross(Vector2 other) {
    return x * other.y - y * other.x;
  }

  public Vector2 unit() {
    return new Vector2(x / length(), y / length());
  }

  /** Clockwise, in radians. */
  public Vector2 turned(double angle) {
    double cos = StrictMath.cos(angle);
    double sin = StrictMath.sin(angle);
    return new Vector2(x * cos - y * sin, x * sin + y * cos);
  }

  /** Whether this lies along neither axis. */
  public boolean isSlanted() {
    return Math.abs(x) > 1e-6 && Math.abs(y) > 1e-6;
  }

  public boolean isZero() {
    return x == 0 && y == 0;
  }

  /** The point that lies {@code share} of the way from here to {@code target}. */
  public Vector2 toward(Vector2 target, double share) {
    return plus(target.minus(this).times(share));
  }

  public double along(Axis axis) {
    return axis == Axis.X ? x : y;
  }

  public Vector2 with(Axis axis, double value) {
    return axis == Axis.X ? new Vector2(value, y) : new Vector2(x, value);
  }
}
