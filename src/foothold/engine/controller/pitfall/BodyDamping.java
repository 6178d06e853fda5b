package foothold.engine.controller.pitfall;

import foothold.api.Side;
import foothold.engine.body.TickContext;
import foothold.engine.body.rigid.RigidBody;
import foothold.engine.controller.Drag;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;

/** Uses the engine's damping setting. It is one line, and it cannot tell running from falling. */
public final class BodyDamping implements Drag {
  private static final SourceRef DAMPING = SourceRef.in(BodyDamping.class, "damping");

  // region damping
  @Override
  public void apply(RigidBody body, double rate, TickContext context) {
    body.setLinearDamping(rate);
    explain(body, rate, context.trace());
  }
  // endregion

  private static void explain(RigidBody body, double rate, Trace trace) {
    double falling = body.velocity().y();
    if (falling > 0 && !body.contacts().has(Side.BOTTOM)) {
      trace.because(
          DAMPING, "falling at {}, and damping pulls upward with {}", falling, rate * falling);
    }
  }
}
