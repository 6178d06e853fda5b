package foothold.technique.block;

import foothold.api.FirmBlock;

/** Dynamic, so it falls and rides, and too heavy for the player to shift. */
public class HeavyBlock implements FirmBlock {
  // region block
  /**
   * How to set up a physics body for a block that must not be pushed along:
   * its type, its mass, and a speed if it is kinematic. belt is the speed of
   * the travelator under it, or 0.
   */
  @Override
  public Setup atRest(double usualMass, double belt) {
    // Friction grows with weight, so a travelator still carries it.
    return new Setup(Type.DYNAMIC, 400 * usualMass, 0);
  }
  // endregion
}
