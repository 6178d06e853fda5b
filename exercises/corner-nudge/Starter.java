import foothold.api.*;
import java.util.function.DoublePredicate;

/** Slipping round a corner. */
public class Starter implements CornerNudge {
  /**
   * bump.head() and bump.ceiling() each run along x, from a left edge, min(),
   * to a right edge, max(). bump.stepX() is 0 if the player is not running.
   */
  @Override
  public double nudge(Bump bump, double reach, DoublePredicate isClear) {
    return 0;
  }
}
