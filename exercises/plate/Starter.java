import foothold.api.*;

/** A pressure plate. */
public class Starter implements PlateRule {
  @Override
  public void steppedOn() {}

  @Override
  public void steppedOff() {}

  @Override
  public boolean isPressed() {
    return false;
  }
}
