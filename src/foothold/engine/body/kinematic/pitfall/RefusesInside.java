package foothold.engine.body.kinematic.pitfall;

import foothold.api.Vector2;
import foothold.engine.body.kinematic.InsideBarrier;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.world.Openings;

/** Applies the dot product to anything that overlaps the barrier, wherever it came from. */
public final class RefusesInside implements InsideBarrier {
  private static final SourceRef REFUSE = SourceRef.in(RefusesInside.class, "refuse");

  // region refuse
  @Override
  public Vector2 allowed(Vector2 step, Openings barrier, Trace trace) {
    if (!barrier.refuses(step)) {
      return step;
    }
    trace.because(REFUSE, "the step opposes the barrier's arrow, so that part of it is refused");
    Vector2 axis = barrier.passable().unit();
    return step.minus(axis.times(step.dot(axis)));
  }
  // endregion
}
