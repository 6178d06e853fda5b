package foothold.technique.jumping;

import foothold.api.CornerNudge;
import java.util.function.DoublePredicate;

/** Corner correction: slips the head round the nearer end of a ceiling. */
public class NearestCorner implements CornerNudge {
  // region nudge
  /** A body that is put flush against a corner can still catch on it. */
  private static final double GAP = 0.01;

  private static final double ROUNDING = 1e-9;

  /**
   * How far to move along x so that a rising head misses a ceiling, or
   * 0 to hit it. head() and ceiling() each run from a left edge, min(), to a
   * right edge, max(). stepX() is this tick's sideways movement. reach is the
   * longest move allowed, such as 0.3 of a tile. isClear.test(x) says whether
   * there is room to move by x and then rise.
   */
  @Override
  public double nudge(Bump bump, double reach, DoublePredicate isClear) {
    // How far the head must go to get past each end of the ceiling.
    double toLeft = bump.head().max() - bump.ceiling().min();
    double toRight = bump.ceiling().max() - bump.head().min();
    int nearer = toLeft < toRight ? -1 : 1;

    for (int direction : new int[] {nearer, -nearer}) {
      double distance = direction < 0 ? toLeft : toRight;
      double shift = direction * (distance + GAP);
      boolean isSmall = distance <= reach + ROUNDING;
      // Never push against the way that the player is running.
      boolean isBackward = shift * bump.stepX() < -ROUNDING;
      if (isSmall && !isBackward && isClear.test(shift)) {
        return shift;
      }
    }
    return 0;
  }
  // endregion
}
