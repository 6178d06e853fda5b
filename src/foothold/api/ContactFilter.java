package foothold.api;

import java.util.Set;

/** Decides which contacts to act on, for a body that may be partly inside a one-way platform. */
public interface ContactFilter {
  /**
   * What the filter decided.
   *
   * @param kept the sides on which the body is to be pushed out of the platform
   * @param endsJump whether any upward speed is to be thrown away
   */
  record Result(Set<Side> kept, boolean endsJump) {}

  /**
   * Called on every tick, for each platform near the body.
   *
   * @param raw the sides of the body that have a test point in the platform
   * @param closed the sides of the body that this platform blocks: only the bottom, for one that can be jumped through
   * @param step how far the body meant to move on this tick
   */
  Result filter(Set<Side> raw, Set<Side> closed, Vector2 step);
}
