package foothold.api;

import java.util.function.DoublePredicate;

/** Moves a rising body sideways, if its head would only just clip the corner of a ceiling. */
public interface CornerNudge {
  /**
   * A head that is about to hit a ceiling. Both spans run along x.
   *
   * @param stepX how far the body is moving sideways on this tick
   */
  record Bump(Span head, Span ceiling, double stepX) {}

  /**
   * Returns how far to move the body along x, or 0 to let it hit.
   *
   * @param reach the most of the head that may be under the ceiling
   * @param isClear whether the body could move that far along x, and then rise, without hitting anything
   */
  double nudge(Bump bump, double reach, DoublePredicate isClear);
}
