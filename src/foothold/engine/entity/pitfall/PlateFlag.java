package foothold.engine.entity.pitfall;

import foothold.engine.entity.PlateRule;

/** Stepping on presses it and stepping off lets it go, which is right for as long as there is one body. */
public final class PlateFlag implements PlateRule {
  // region flag
  @Override
  public boolean isPressed(boolean wasPressed, int arrived, int left, int count) {
    if (arrived > 0) {
      return true;
    }
    return wasPressed && left == 0;
  }
  // endregion
}
