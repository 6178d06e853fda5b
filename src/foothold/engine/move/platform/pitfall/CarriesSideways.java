package foothold.engine.move.platform.pitfall;

import foothold.api.Vector2;
import foothold.engine.move.platform.RideRule;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;

/** Leaves up and down to collision and gravity, which seem to have it covered. */
public final class CarriesSideways implements RideRule {
  private static final SourceRef CARRY = SourceRef.in(CarriesSideways.class, "carry");

  // region carry
  @Override
  public Vector2 carry(Vector2 platform, Trace trace) {
    if (platform.y() > 0) {
      trace.because(
          CARRY, "the lift drops at {}, and the rider starts falling from 0", platform.y());
    }
    return new Vector2(platform.x(), 0);
  }
  // endregion
}
