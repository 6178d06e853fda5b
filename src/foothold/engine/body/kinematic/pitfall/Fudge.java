package foothold.engine.body.kinematic.pitfall;

import foothold.engine.geometry.Skin;

/** Keeps so far from every surface that rounding cannot matter. The distance is a guess. */
public final class Fudge implements Skin {
  // region fudge
  private static final double FUDGE = 0.1;

  @Override
  public double gap(double measured) {
    return measured < 0 ? measured : Math.max(0, measured - FUDGE);
  }
  // endregion
}
