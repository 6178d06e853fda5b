package foothold.technique.rigid;

import foothold.api.Side;

/** Gives a body on a physics engine friction under its feet, and only there. */
public final class ContactFriction {
  private ContactFriction() {}

  // region friction
  /**
   * The friction to set on one contact, in the engine's pre-solve callback.
   * side is the side of the player that touches, and feet is about 0.3.
   */
  public static double of(Side side, double feet) {
    // With any at its sides, a body that pushes at a wall could hang on it.
    return side == Side.BOTTOM ? feet : 0;
  }
  // endregion
}
