package foothold.technique.slope.pitfall;

import foothold.api.Skin;

/** Believes every measurement to its last digit. */
public class NoSkin implements Skin {
  // region skin
  /**
   * A sweep passes each gap between the body and a surface through this,
   * before it works out when they touch. An overlap is a negative gap.
   */
  @Override
  public double gap(double measured) {
    return measured;
  }
  // endregion
}
