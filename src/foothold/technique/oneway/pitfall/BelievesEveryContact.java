package foothold.technique.oneway.pitfall;

import foothold.api.ContactFilter;
import foothold.api.Side;
import foothold.api.Vector2;
import java.util.EnumSet;
import java.util.Set;

/**
 * Takes buried feet for a landing, as on any ordinary floor. So the body is
 * snapped to the top of a platform that it is jumping through.
 */
public class BelievesEveryContact implements ContactFilter {
  // region filter
  /**
   * Call after moving by step, for each one-way platform nearby. Push the body
   * out on each side that is kept, and stop it rising if endsJump. raw: the
   * body's sides that have a test point in the platform. Each has two, a little
   * in from its corners. closed: the sides that the platform blocks, usually
   * only BOTTOM.
   */
  @Override
  public Result filter(Set<Side> raw, Set<Side> closed, Vector2 step) {
    Set<Side> kept = EnumSet.noneOf(Side.class);
    for (Side side : raw) {
      // An open side of the platform never blocks.
      if (closed.contains(side)) {
        kept.add(side);
      }
    }
    // Only a contact that was kept is a landing.
    boolean endsJump = kept.contains(Side.BOTTOM);
    return new Result(kept, endsJump);
  }
  // endregion
}
