package foothold.engine.body.rigid;

import foothold.api.Side;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;

/** Decides whether the closed face of a pass-through platform blocks the player. */
public interface PreSolveRule {
  /** How far the engine may have let a body sink into a surface that it rests on. */
  double SINK = 0.03;

  // region feet-above
  /** The short rule again. The engine asks before it acts on a contact, and "no" lets the body by. */
  PreSolveRule FEET_ABOVE = (platform, side, before) -> platform.stops(side) && before >= -SINK;
  // endregion

  /** {@code gapBefore} is from that side of the body to the platform, before the step. */
  boolean blocks(Collider platform, Side side, double gapBefore);

  default void headEntered(Trace trace) {}

  default void footLeft(Trace trace) {}
}
