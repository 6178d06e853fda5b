package foothold.body.kinematic;

import foothold.body.Contact;
import foothold.body.Contacts;
import foothold.geometry.Axis;
import foothold.geometry.Box;
import foothold.geometry.Lists;
import foothold.geometry.Side;
import foothold.geometry.Vec;
import java.util.List;

/**
 * Where a box ended up, and what blocked it.
 *
 * @param endsRise whether upward speed is lost, although nothing is overhead
 */
public record Outcome(Box box, List<Contact> contacts, boolean endsRise) {
  public Outcome(Box box, List<Contact> contacts) {
    this(box, contacts, false);
  }

  /** This, and then {@code next}. */
  Outcome then(Outcome next) {
    return new Outcome(next.box, Lists.joined(contacts, next.contacts), endsRise || next.endsRise);
  }

  /** With any floors among {@code touching} counted as having blocked the step. */
  Outcome restingOn(Contacts touching) {
    return touching.all().isEmpty()
        ? this
        : then(
            new Outcome(box, Lists.only(touching.all(), contact -> contact.side() == Side.BOTTOM)));
  }

  boolean landed() {
    return new Contacts(contacts).has(Side.BOTTOM);
  }

  /** What is left of a velocity. A slope that rises to meet a jump ends it. */
  public Vec stop(Vec velocity) {
    boolean caughtUp = Lists.any(
        contacts, contact -> contact.side() == Side.BOTTOM && contact.normal().isSlanted());
    Vec left = new Contacts(contacts).orPinched().stop(velocity);
    return endsRise || caughtUp ? left.with(Axis.Y, Math.max(0, left.y())) : left;
  }
}
