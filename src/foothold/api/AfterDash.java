package foothold.api;

/** Chooses the sideways velocity that the player has when a dash is over. */
public interface AfterDash {
  /**
   * Called as a dash begins.
   *
   * @param before the sideways velocity just before the dash
   * @param facing the direction of the dash: -1 for left and 1 for right
   * @param topSpeed the top running speed
   */
  double speed(double before, int facing, double topSpeed);
}
