package foothold.technique.wiring.pitfall;

import foothold.api.PlateRule;

/** A pressure plate that is right for as long as there is only one body. */
public class PlateFlag implements PlateRule {
  // region plate
  private boolean pressed;

  /** Call once for each body that arrives on the plate. */
  @Override
  public void steppedOn() {
    pressed = true;
  }

  /** Call once for each body that leaves it. */
  @Override
  public void steppedOff() {
    pressed = false;
  }

  @Override
  public boolean isPressed() {
    return pressed;
  }
  // endregion
}
