package foothold.technique.ladder.pitfall;

import foothold.api.LadderTop;

/** Climbs for as long as there is ladder, and then simply stops climbing. */
public class FlyOffTop implements LadderTop {
  // region top
  /**
   * Call on each tick of a climb. Returns whether the climb is over. wanted
   * is the velocity that the keys ask for. y grows downward, so up is < 0.
   */
  @Override
  public boolean arrives(Climber body, double top, double wanted, double dt) {
    if (body.feet() < top && body.vy() < 0) {
      return true;
    }
    return false;
  }
  // endregion
}
