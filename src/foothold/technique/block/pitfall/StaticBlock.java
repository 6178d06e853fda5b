package foothold.technique.block.pitfall;

import foothold.api.FirmBlock;

/** Nothing moves a static body: not the player, and not a travelator. */
public class StaticBlock implements FirmBlock {
  // region block
  /**
   * How to set up a physics body for a block that must not be pushed along:
   * its type, its mass, and a speed if it is kinematic. belt is the speed of
   * the travelator under it, or 0.
   */
  @Override
  public Setup atRest(double usualMass, double belt) {
    return new Setup(Type.STATIC, usualMass, 0);
  }
  // endregion
}
