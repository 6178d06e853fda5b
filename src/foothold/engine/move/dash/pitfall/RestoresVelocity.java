package foothold.engine.move.dash.pitfall;

import foothold.engine.move.dash.AfterDash;

/** Saves the velocity before the dash, and puts it back afterwards. */
public final class RestoresVelocity implements AfterDash {
  // region restore
  @Override
  public double speed(double before, int facing, double topSpeed) {
    return before;
  }
  // endregion
}
