package foothold.technique.slope.pitfall;

import foothold.api.Skin;

/** Stays so far from every surface that rounding cannot matter. */
public class Fudge implements Skin {
  // region skin
  /**
   * Wrong: rounding can leave a body just inside a slope, where it sticks, so
   * this stops it well short. That cannot be seen if lengths are pixels, but in
   * tiles the body floats. The fix is to treat only a tiny gap, 1e-9, as 0.
   */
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
