package foothold.api;

/** A place, a distance or a velocity, in tiles and seconds. x grows rightward, and y downward. */
public record Vector2(double x, double y) {
  public static final Vector2 ZERO = new Vector2(0, 0);

  public Vector2 plus(Vector2 other) {
    return new Vector2(x + other.x, y + other.y);
  }

  public Vector2 times(double factor) {
    return new Vector2(x * factor, y * factor);
  }
}
