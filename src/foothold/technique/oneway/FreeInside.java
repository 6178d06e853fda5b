package foothold.technique.oneway;

import foothold.api.BarrierRule;
import foothold.api.Vector2;

/** A barrier decides at its edge, and leaves a body that is inside alone. */
public class FreeInside implements BarrierRule {
  // region inside
  /**
   * Called while the body overlaps a one-way barrier, which may be crossed
   * in the direction passable. Returns the step that the body may take.
   */
  @Override
  public Vector2 allowed(Vector2 step, Vector2 passable) {
    // A body that has not got all the way through may still turn back.
    return step;
  }
  // endregion
}
