package foothold.technique.slope;

import foothold.api.Skin;

/** Allows for rounding errors, by an amount that nobody can see. */
public class ThinSkin implements Skin {
  // region skin
  /** Far more than any rounding error, and far less than can be seen. */
  private static final double SKIN = 1e-9;

  /**
   * A sweep passes each gap between the body and a surface through this,
   * before it works out when they touch. An overlap is a negative gap.
   */
  @Override
  public double gap(double measured) {
    return Math.abs(measured) <= SKIN ? 0 : measured;
  }
  // endregion
}
