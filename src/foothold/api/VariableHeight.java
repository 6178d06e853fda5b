package foothold.api;

/** Makes a short press of the jump key give a lower jump than a long one. */
public interface VariableHeight {
  /** Called first on every tick. {@code vy} is the vertical velocity, which is negative while rising. */
  void observe(double vy);

  /** Called on the tick that a jump begins. */
  void takeOff();

  /**
   * Called on the other ticks. Returns the vertical velocity to go on with.
   *
   * @param share how much of the upward speed is kept on letting go
   * @param most the most upward speed that is kept then
   */
  double cut(double vy, boolean jumpHeld, double share, double most);

  /**
   * What to multiply gravity by while the body is rising.
   *
   * @param holdTicks how long holding the key keeps gravity off
   * @param held the factor while the key is held
   * @param letGo the factor once it is not
   */
  double gravityFactor(int holdTicks, double held, double letGo);
}
