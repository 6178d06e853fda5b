package foothold.technique.spring.pitfall;

import foothold.technique.spring.Bounce;

/** A pitfall: the speed of the fall is taken off the bounce. */
public class AddsBounce implements Bounce {
  // region bounce
  /**
   * Call once, as the player enters the spring, for each axis that the spring
   * acts along. y grows downward, so launch is about -25 for an upward spring.
   */
  @Override
  public double speedAfter(double speedBefore, double launch) {
    return speedBefore + launch;
  }
  // endregion
}
