package foothold.engine.body.kinematic;

import foothold.api.Vector2;
import foothold.engine.trace.Trace;
import foothold.engine.world.Openings;

/** What a barrier allows of the step of a body that is partly inside it. */
@FunctionalInterface
public interface InsideBarrier {
  // region free
  /** A body that has not got all the way through may still turn back. */
  InsideBarrier FREE = (step, barrier, trace) -> step;
  // endregion

  Vector2 allowed(Vector2 step, Openings barrier, Trace trace);
}
