package foothold.technique.loop;

import foothold.api.Vector2;

/** Hides the judder that shows when steps and frames do not line up. */
public class Interpolation {
  private Interpolation() {}

  // region interpolate
  /**
   * Where to draw something that the last fixed step moved from before to now.
   * share is the time that has passed since that step, divided by the length of
   * a step, so it runs from 0 to 1.
   */
  public static Vector2 drawAt(Vector2 before, Vector2 now, double share) {
    return before.plus(now.minus(before).times(share));
  }
  // endregion
}
