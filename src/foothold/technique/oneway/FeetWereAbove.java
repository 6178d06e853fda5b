package foothold.technique.oneway;

import foothold.api.OneWayRule;

/** The short rule for a platform that can be jumped through from below. */
public class FeetWereAbove implements OneWayRule {
  // region rule
  /** Feet at rest can be a tiny rounding error below the top. */
  private static final double ROUNDING = 1e-9;

  /** feetBefore is from before this tick's step. y grows downward. */
  @Override
  public boolean isSolid(double feetBefore, double platformTop) {
    return feetBefore <= platformTop + ROUNDING;
  }
  // endregion
}
