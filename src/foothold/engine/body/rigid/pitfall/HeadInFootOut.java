package foothold.engine.body.rigid.pitfall;

import foothold.api.Side;
import foothold.engine.body.rigid.PreSolveRule;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;

/** Platforms turn to air when the head goes into one, and solid again when the foot has come out. */
public final class HeadInFootOut implements PreSolveRule {
  private static final SourceRef COUNT = SourceRef.in(HeadInFootOut.class, "count");

  // region count
  private int inside;

  @Override
  public void headEntered(Trace trace) {
    inside++;
    trace.because(COUNT, "the head went into a fixture: the count is {}", inside);
  }

  @Override
  public void footLeft(Trace trace) {
    inside = Math.max(0, inside - 1);
    trace.because(COUNT, "the foot came out of a fixture: the count is {}", inside);
  }

  @Override
  public boolean blocks(Collider platform, Side side, double gapBefore) {
    return inside == 0;
  }
  // endregion
}
