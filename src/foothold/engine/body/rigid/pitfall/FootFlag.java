package foothold.engine.body.rigid.pitfall;

import foothold.engine.body.Contacts;
import foothold.engine.body.rigid.GroundSense;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;

/** One boolean, set by a begin and cleared by an end. It cannot know that the foot touches two things. */
public final class FootFlag implements GroundSense {
  private static final SourceRef FLAG = SourceRef.in(FootFlag.class, "flag");

  // region flag
  private boolean onGround;

  @Override
  public void begin(Trace trace) {
    onGround = true;
    trace.because(FLAG, "the foot began touching a fixture: onGround is true");
  }

  @Override
  public void end(Trace trace) {
    onGround = false;
    trace.because(FLAG, "the foot stopped touching a fixture: onGround is false");
  }
  // endregion

  @Override
  public boolean isGrounded(Contacts contacts) {
    return onGround;
  }
}
