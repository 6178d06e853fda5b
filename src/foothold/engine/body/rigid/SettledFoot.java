package foothold.engine.body.rigid;

import foothold.engine.body.Contacts;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;

/** Believes the foot sensor only once it has touched for a while, so that a brush does not count. */
final class SettledFoot extends FootCount {
  private static final SourceRef SETTLED = SourceRef.in(SettledFoot.class, "settled");

  // region settled
  private static final int TICKS_NEEDED = 5;

  private int ticksTouching;

  @Override
  public void tick(Trace trace) {
    ticksTouching = super.isGrounded(Contacts.NONE) ? ticksTouching + 1 : 0;
    if (ticksTouching > 0 && ticksTouching < TICKS_NEEDED) {
      trace.because(
          SETTLED, "the foot has touched for {} ticks, and needs {}", ticksTouching, TICKS_NEEDED);
    }
  }

  @Override
  public boolean isGrounded(Contacts contacts) {
    return ticksTouching >= TICKS_NEEDED;
  }
  // endregion
}
