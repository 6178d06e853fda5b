package foothold.engine.body.rigid;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Contacts;
import foothold.engine.body.Slopes;
import foothold.engine.tuning.Tuning;
import foothold.engine.world.Collider;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.contacts.ContactEdge;

/** One of JBox2D's contacts, seen from one of its bodies: which side, where, and against what. */
record RigidContact(Side side, Vector2 normal, List<Vector2> points, Fixture other) {
  static RigidContact of(Contact contact, Body mover, Tuning tuning) {
    WorldManifold manifold = new WorldManifold();
    contact.getWorldManifold(manifold);
    // The engine's normal points from its fixture A to its fixture B, and either may be ours.
    boolean moverIsA = contact.getFixtureA().getBody().equals(mover);
    Vector2 normal = JBox2D.fromEngine(manifold.normal).times(moverIsA ? -1 : 1);
    List<Vector2> points = new ArrayList<>();
    for (int index = 0; index < contact.getManifold().pointCount; index++) {
      points.add(JBox2D.fromEngine(manifold.points[index]));
    }
    return new RigidContact(
        Slopes.sideBlocked(normal, tuning),
        normal,
        points,
        moverIsA ? contact.getFixtureB() : contact.getFixtureA());
  }

  /** What is blocking a body now. */
  static Contacts allOf(Body body, Scenery scenery, Tuning tuning) {
    Contacts found = Contacts.NONE;
    for (ContactEdge edge = body.getContactList(); edge != null; edge = edge.next) {
      Contact contact = edge.contact;
      boolean isSensor =
          contact.getFixtureA().isSensor() || contact.getFixtureB().isSensor();
      if (contact.isTouching() && contact.isEnabled() && !isSensor) {
        RigidContact touch = of(contact, body, tuning);
        Collider collider = scenery.colliderOf(touch);
        if (collider != null) {
          found = found.and(
              new foothold.api.Contact(touch.side, touch.normal, touch.middle(), collider));
        }
      }
    }
    return found;
  }

  Vector2 middle() {
    return points.get(0).toward(points.get(points.size() - 1), 0.5);
  }

  /** Whether only the very corner of the body is involved, as at a join between two floors. */
  boolean onlyGrazes(Box body) {
    Axis across = side.axis().other();
    double margin = Math.min(2 * JBox2D.SKIN, body.size().along(across) / 2.5);
    return !normal.isSlanted()
        && (points.stream().allMatch(point -> point.along(across) < body.min(across) + margin)
            || points.stream().allMatch(point -> point.along(across) > body.max(across) - margin));
  }
}
