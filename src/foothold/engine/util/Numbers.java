package foothold.engine.util;

/** Small sums that come up all over a platformer. */
public final class Numbers {
  private Numbers() {}

  public static double clamp(double value, double low, double high) {
    return Math.max(low, Math.min(high, value));
  }
}
