package foothold.engine.body.kinematic.pitfall;

import foothold.engine.geometry.Skin;

/** Believes every measurement to its last digit. */
public final class NoSkin implements Skin {
  // region none
  @Override
  public double gap(double measured) {
    return measured;
  }
  // endregion
}
