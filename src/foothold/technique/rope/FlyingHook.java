package foothold.technique.rope;

import foothold.api.Solids;
import foothold.api.Vector2;
import java.util.Optional;

/** A hook that has been thrown, and has not yet stuck or come back. */
public class FlyingHook {
  private final Vector2 direction;
  private Vector2 at;
  private boolean returning;

  /** direction has a length of 1. */
  public FlyingHook(Vector2 from, Vector2 direction) {
    this.at = from;
    this.direction = direction;
  }

  // region fly
  /**
   * Call on each tick of the flight out. It moves the hook, which is at at,
   * along direction. step is its speed times dt, and reach is the length of the
   * chain to the player's hand. If the result is present, it has the point that
   * was hit: attach the rope there, or else let the hook return.
   */
  public Optional<Ray> fly(Vector2 hand, double step, double reach, Solids in) {
    double chainLeft = reach - at.minus(hand).length();
    Vector2 travel = direction.times(Math.max(0, Math.min(step, chainLeft)));
    // A ray over the whole of this tick's travel, so it cannot tunnel.
    Optional<Ray> hit = Ray.cast(in, at, travel);
    at = hit.isPresent() ? hit.get().point() : at.plus(travel);
    returning = hit.isPresent() || chainLeft <= step;
    return hit;
  }
  // endregion

  /** Call on each tick of the way back. Returns whether it has arrived. */
  public boolean flyBack(Vector2 hand, double step) {
    Vector2 toHand = hand.minus(at);
    if (toHand.length() <= step) {
      return true;
    }
    at = at.plus(toHand.unit().times(step));
    return false;
  }

  public void turnBack() {
    returning = true;
  }

  public boolean isReturning() {
    return returning;
  }

  public Vector2 at() {
    return at;
  }
}
