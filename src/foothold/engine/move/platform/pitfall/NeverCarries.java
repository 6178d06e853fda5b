package foothold.engine.move.platform.pitfall;

import foothold.api.Vector2;
import foothold.engine.move.platform.RideRule;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;

/** Treats a moving platform as a floor that happens to be somewhere else on each tick. */
public final class NeverCarries implements RideRule {
  private static final SourceRef CARRY = SourceRef.in(NeverCarries.class, "carry");

  // region carry
  @Override
  public Vector2 carry(Vector2 platform, Trace trace) {
    if (platform.x() != 0) {
      trace.because(
          CARRY,
          "the platform moves at {}, but never into the body, so nothing collides",
          platform.x());
    }
    return Vector2.ZERO;
  }
  // endregion
}
