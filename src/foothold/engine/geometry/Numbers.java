package foothold.engine.geometry;

/** Small sums that come up all over a platformer. */
public final class Numbers {
  private Numbers() {}

  public static double clamp(double value, double low, double high) {
    return Math.max(low, Math.min(high, value));
  }

  // region approach
  /** Moves a value toward a target by at most {@code limit}, never past it. */
  public static double approach(double value, double target, double limit) {
    return clamp(target, value - limit, value + limit);
  }
  // endregion
}
