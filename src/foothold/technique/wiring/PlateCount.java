package foothold.technique.wiring;

import foothold.api.PlateRule;

/** A pressure plate that counts the bodies on it. */
public class PlateCount implements PlateRule {
  // region plate
  private int bodies;

  /** Call once for each body that arrives on the plate. */
  @Override
  public void steppedOn() {
    bodies++;
  }

  /** Call once for each body that leaves it. */
  @Override
  public void steppedOff() {
    bodies--;
  }

  @Override
  public boolean isPressed() {
    return bodies > 0;
  }
  // endregion
}
