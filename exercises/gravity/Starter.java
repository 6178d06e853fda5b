import foothold.api.*;

/** Gravity that shapes the jump. */
public class Starter implements Gravity {
  /** body has vy(), onGround() and jumpHeld(). dt is in seconds. */
  @Override
  public double pull(Body body, Settings settings, double dt) {
    return 20;
  }
}
