import foothold.api.*;

/** A block that cannot be shoved. */
public class Starter implements FirmBlock {
  /** belt is the speed of the travelator under the block, or 0. */
  @Override
  public Setup atRest(double usualMass, double belt) {
    return new Setup(Type.DYNAMIC, usualMass, 0);
  }
}
