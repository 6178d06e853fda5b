package foothold.engine.body.kinematic;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Contact;
import foothold.api.Resolver;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Contacts;
import foothold.engine.util.Lists;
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

  static Outcome of(Resolver.Result result) {
    return new Outcome(result.box(), result.contacts());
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
  public Vector2 stop(Vector2 velocity) {
    boolean caughtUp = Lists.any(
        contacts, contact -> contact.side() == Side.BOTTOM && contact.normal().isSlanted());
    Vector2 left = new Contacts(contacts).orPinched().stop(velocity);
    return endsRise || caughtUp ? left.with(Axis.Y, Math.max(0, left.y())) : left;
  }
}
