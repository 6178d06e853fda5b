package foothold.technique.block;

import foothold.api.FirmBlock;

/** Dynamic, so it falls and rides, and too heavy for the player to shift. */
public class HeavyBlock implements FirmBlock {
  // region block
  /**
   * Called on each tick, to set up the physics body of a block that the player
   * should not be able to push. A Setup is its type, its mass, and a speed that
   * only a kinematic body uses. belt is the speed of the travelator under it.
   */
  @Override
  public Setup atRest(double usualMass, double belt) {
    // Too heavy to shove. Friction grows with weight, so a belt still carries
    // it, and needs no code here.
    return new Setup(Type.DYNAMIC, 400 * usualMass, 0);
  }
  // endregion
}
