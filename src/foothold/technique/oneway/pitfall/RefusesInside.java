package foothold.technique.oneway.pitfall;

import foothold.api.BarrierRule;
import foothold.api.Vector2;

/** Refuses anything that overlaps the barrier, wherever it came from. */
public class RefusesInside implements BarrierRule {
  // region inside
  /**
   * Called while the body overlaps a one-way barrier, which may be crossed
   * in the direction passable. Returns the step that the body may take.
   */
  @Override
  public Vector2 allowed(Vector2 step, Vector2 passable) {
    if (step.dot(passable) < 0) {
      // Take away the part of the step that goes against the arrow.
      Vector2 arrow = passable.unit();
      return step.minus(arrow.times(step.dot(arrow)));
    }
    return step;
  }
  // endregion
}
