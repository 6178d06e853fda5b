package foothold.engine.body.kinematic;

import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.body.Slopes;
import foothold.engine.body.TickContext;
import foothold.engine.geometry.Box;
import foothold.engine.geometry.Sweep;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Tuning;
import foothold.engine.world.Collider;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Slides the whole box along its step and stops it at the first touch, so it is never inside. */
public final class SweptBox implements Resolver {
  private static final SourceRef SLIDE = SourceRef.in(SweptBox.class, "slide");

  /** Among boxes, three hits settle any step. A curve made of polygons can take more. */
  private static final int MOST_HITS = 8;

  private record Touch(Sweep.Hit hit, Collider solid) {}

  // region slide
  @Override
  public Outcome move(Box box, Vector2 step, Solids solids, TickContext tick) {
    List<Contact> contacts = new ArrayList<>();
    Vector2 leg = step;
    while (contacts.size() < MOST_HITS && !isCornered(box, leg, contacts)) {
      Touch first = firstTouch(box, leg, solids, tick);
      if (first == null) {
        return new Outcome(box.moved(leg), contacts);
      }
      // Go as far as the touch...
      double time = first.hit().time();
      box = box.moved(leg.times(time));
      Contact contact = contact(box, first, tick);
      contacts.add(contact);
      // ...and keep what is left of the step, along the surface.
      step = step.times(1 - time);
      leg = tick.tuning().chosen(Variants.SLIDE).along(step, contact, tick.trace());
    }
    return new Outcome(box, contacts);
  }
  // endregion

  /** Whether sliding along the last surface leads straight back into one that is still touched. */
  private static boolean isCornered(Box box, Vector2 leg, List<Contact> contacts) {
    for (Contact contact : contacts) {
      if (leg.dot(contact.normal()) < -Box.TOUCH && isStillThere(contact, box)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isStillThere(Contact contact, Box box) {
    Vector2 point = Contact.between(box, contact.side(), contact.normal(), contact.collider())
        .point();
    return point.minus(contact.point()).length() <= Box.TOUCH;
  }

  private static @Nullable Touch firstTouch(
      Box box, Vector2 step, Solids solids, TickContext tick) {
    Tuning tuning = tick.tuning();
    Touch first = null;
    for (Collider solid : solids.along(box, step)) {
      if (tick.trace().isOn() && solid.isFullySolid() && box.depthIn(solid.shape()) > 0) {
        tick.trace()
            .because(
                SLIDE,
                "it is already {} inside a solid, and a sweep finds only touches that lie ahead",
                box.depthIn(solid.shape()));
      }
      Sweep.Hit hit = Sweep.firstHit(box, step, solid.shape(), tuning.chosen(Variants.SKIN));
      if (hit != null
          && solid.stops(Slopes.sideBlocked(hit.normal(), tuning), step)
          && (first == null || hit.comesBefore(first.hit()))) {
        first = new Touch(hit, solid);
      }
    }
    return first;
  }

  private static Contact contact(Box box, Touch touch, TickContext tick) {
    Sweep.Hit hit = touch.hit();
    Side side = Slopes.sideBlocked(hit.normal(), tick.tuning());
    if (hit.normal().isSlanted()) {
      if (hit.time() > 0 || side != Side.BOTTOM) {
        explainSlope(hit.normal(), side, tick);
      }
    } else if (hit.time() > 0) {
      tick.trace()
          .aside(
              Overlay.CONTACTS,
              SLIDE,
              "the {} side touched {}% of the way through the step, and stopped there",
              side.word(),
              Math.round(hit.time() * 100));
    } else if (side != Side.BOTTOM) {
      tick.trace()
          .aside(
              Overlay.CONTACTS,
              SLIDE,
              "the {} side is already touching, so it cannot move that way",
              side.word());
    }
    return Contact.between(box, side, hit.normal(), touch.solid());
  }

  private static void explainSlope(Vector2 normal, Side side, TickContext tick) {
    if (tick.trace().isOn() && side != Side.TOP) {
      tick.trace()
          .because(
              SourceRef.in(Slopes.class, "side"),
              side == Side.BOTTOM
                  ? "this surface is at {}°, within the limit of {}°, so it is a floor"
                  : "this surface is at {}°, past the limit of {}°, so it is a wall",
              Math.round(StrictMath.toDegrees(StrictMath.acos(Math.abs(normal.y())))),
              tick.get(Slopes.MAX_ANGLE));
    }
  }
}
