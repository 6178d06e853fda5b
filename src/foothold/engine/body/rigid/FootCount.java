package foothold.engine.body.rigid;

import foothold.engine.body.Contacts;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;

/** Counts the fixtures that the foot sensor is touching. */
class FootCount implements GroundSense {
  private static final SourceRef COUNT = SourceRef.in(FootCount.class, "count");

  // region count
  private int touching;

  @Override
  public void begin(Trace trace) {
    touching++;
    trace.because(COUNT, "the foot began touching a fixture: the count is {}", touching);
  }

  @Override
  public void end(Trace trace) {
    touching--;
    trace.because(COUNT, "the foot stopped touching a fixture: the count is {}", touching);
  }

  @Override
  public boolean isGrounded(Contacts contacts) {
    return touching > 0;
  }
  // endregion
}
