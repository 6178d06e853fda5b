package foothold.engine.controller;

import foothold.api.Vector2;

/**
 * The thing the player is riding, for one tick.
 *
 * @param velocity how fast it moves
 * @param belt the part of that which is a travelator's surface, and not the thing itself moving
 * @param jolt how much that changed since the last tick
 * @param handover on stepping on or off, the old support's velocity less the new one's
 * @param inherit the share of the handover that the player keeps
 */
public record Support(
    Vector2 velocity, double belt, Vector2 jolt, Vector2 handover, double inherit) {
  public static final Support NONE = new Support(Vector2.ZERO, 0, Vector2.ZERO, Vector2.ZERO, 1);

  /** What to add to a velocity that is counted from the support. */
  public Vector2 kept() {
    return handover.times(inherit);
  }

  /** What to take from a velocity that is counted from the world. */
  public Vector2 shed() {
    return handover.times(1 - inherit);
  }
}
