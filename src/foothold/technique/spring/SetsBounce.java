package foothold.technique.spring;

/** Throws the player equally far, however it arrived. */
public class SetsBounce implements Bounce {
  // region bounce
  /**
   * Call once, as the player enters the spring, for each axis that the spring
   * acts along. y grows downward, so launch is about -25 for an upward spring.
   */
  @Override
  public double speedAfter(double speedBefore, double launch) {
    return launch;
  }
  // endregion
}
