package foothold.api;

/**
 * How some ground feels. All but {@code belt} multiply the ordinary values.
 *
 * @param belt how fast it moves to the right
 */
public record Surface(double accel, double decel, double topSpeed, double jump, double belt) {
  public static final Surface NORMAL = new Surface(1, 1, 1, 1, 0);

  /** As much of one tile as is under the feet. */
  public record Patch(Surface surface, double width) {}
}
