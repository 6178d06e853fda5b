package foothold.technique.slope.pitfall;

import foothold.api.Skin;

/** Stays so far from every surface that rounding cannot matter. */
public class Fudge implements Skin {
  // region skin
  /** A guess. It is invisible if lengths are pixels, but not in tiles. */
  private static final double FUDGE = 0.1;

  /**
   * A sweep passes each gap between the body and a surface through this,
   * before it works out when they touch. An overlap is a negative gap.
   */
  @Override
  public double gap(double measured) {
    return measured < 0 ? measured : Math.max(0, measured - FUDGE);
  }
  // endregion
}
