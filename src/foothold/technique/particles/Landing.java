package foothold.technique.particles;

/** Says how hard the player has just landed, for dust and camera shake. */
public class Landing {
  // region landing
  private double fallSpeed;

  /**
   * Call on every tick, after moving. On the tick of a landing it returns the
   * speed of the fall, and otherwise 0. Raise dust only if that is above some
   * limit, such as 8 tiles a second. y grows downward, so falling is vy > 0.
   */
  public double impact(boolean onGround, double vy) {
    // Collision has already stopped the body, so use the last tick's speed.
    double impact = onGround ? fallSpeed : 0;
    fallSpeed = onGround ? 0 : vy;
    return impact;
  }
  // endregion
}
