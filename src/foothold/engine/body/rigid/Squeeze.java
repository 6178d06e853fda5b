package foothold.engine.body.rigid;

import foothold.engine.body.Contact;
import foothold.engine.body.Contacts;
import foothold.engine.geometry.Box;
import foothold.engine.world.Collider;
import foothold.engine.world.World;

/** The engine has no idea of crushing. It only fails to keep things apart, and that is the sign. */
final class Squeeze {
  /** The engine never leaves a body this deep in anything unless there is no room for it. */
  private static final double DEPTH = 0.04;

  /** A heavy block that lands on the body presses it in for a moment, and that is no crush. */
  private static final double DEPTH_BY_A_BLOCK = 0.15;

  private Squeeze() {}

  // region crush
  static boolean crushes(Box body, Contacts contacts, World level) {
    for (Contact contact : contacts.all()) {
      Collider pusher = contact.collider();
      if (pusher.motion().at(contact.point()).dot(contact.normal()) <= 0) {
        continue;
      }
      for (Collider solid : level.near(body)) {
        boolean noWayOut =
            solid.id() != pusher.id() || contacts.has(contact.side().opposite());
        if (noWayOut
            && solid.isFullySolid()
            && body.depthIn(solid.shape()) > (pusher.isLoose() ? DEPTH_BY_A_BLOCK : DEPTH)) {
          return true;
        }
      }
    }
    return false;
  }
  // endregion
}
