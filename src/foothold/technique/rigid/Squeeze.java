package foothold.technique.rigid;

import foothold.api.Box;
import foothold.api.Contact;
import foothold.api.Solid;
import foothold.api.Solids;
import foothold.technique.collision.ContactFlags;
import foothold.technique.slope.Separation;
import java.util.List;

// region crush
/**
 * A physics engine has no idea of crushing. It only fails to keep things
 * apart. allowed is the deepest that it leaves a body in a solid when there
 * is room to spare: for Box2D, about 0.04 of a tile. depthOf() is the
 * shortest way out, and a one-way platform is not fully solid.
 */
public record Squeeze(Solids level, double allowed) {
  /** Ask about each contact with a platform that is moving into the body. */
  public boolean crushes(Box body, Contact push, List<Contact> all) {
    boolean pinned = ContactFlags.isBlocked(push.side().opposite(), all);
    for (Solid solid : level.in(body)) {
      // Being in the platform itself counts only with a wall behind.
      boolean noWayOut = pinned || !solid.equals(push.solid());
      double depth = Separation.depthOf(body, solid.shape());
      if (noWayOut && solid.isFullySolid() && depth > allowed) {
        return true;
      }
    }
    return false;
  }
}
// endregion
