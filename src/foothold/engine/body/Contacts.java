package foothold.engine.body;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Contact;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.problem.Spelling;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import foothold.technique.collision.ContactFlags;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything the body touched on one tick. */
public record Contacts(List<Contact> all) {
  public static final Contacts NONE = new Contacts(List.of());

  public boolean has(Side side) {
    return ContactFlags.isBlocked(side, all);
  }

  public Vector2 stop(Vector2 velocity) {
    return ContactFlags.stop(velocity, all);
  }

  /** What the body stands on. With a foot on each of two things, the one nearer its middle. */
  public @Nullable Contact ground(Box body) {
    Contact ground = null;
    double most = Double.NEGATIVE_INFINITY;
    for (Contact contact : all) {
      double underfoot = body.shared(contact.solid().box(), Axis.X);
      if (contact.side() == Side.BOTTOM && underfoot > most) {
        ground = contact;
        most = underfoot;
      }
    }
    return ground;
  }

  public Contacts and(Contact another) {
    return new Contacts(Stream.concat(all.stream(), Stream.of(another)).toList());
  }

  /** A body that has slid down between two steep walls stands there, or it could never get out. */
  public Contacts orWedged(boolean pressingDown) {
    if (!pressingDown || has(Side.BOTTOM) || !has(Side.LEFT) || !has(Side.RIGHT)) {
      return this;
    }
    return all.stream()
        .filter(wall -> wall.normal().isSlanted() && wall.normal().y() < 0)
        .findFirst()
        .map(wall -> and(new Contact(Side.BOTTOM, Side.TOP.outward(), wall.point(), wall.solid())))
        .orElse(this);
  }

  /** Where a floor and a ceiling close in, the body is as stopped as by a wall. */
  public Contacts orPinched() {
    if (!has(Side.TOP) || !has(Side.BOTTOM)) {
      return this;
    }
    return all.stream()
        .filter(slope -> slope.side().axis() == Axis.Y && slope.normal().isSlanted())
        .max(Comparator.comparingDouble(slope -> Math.abs(slope.normal().x())))
        .map(slope -> and(new Contact(
            Side.leading(Axis.X, -slope.normal().x()),
            slope.normal(),
            slope.point(),
            slope.solid())))
        .orElse(this);
  }

  /** Says what is touching each side. {@code senses} is the code that found out. */
  public void explain(World world, SourceRef senses, Trace trace) {
    for (Contact contact : all) {
      Vector2 corner = contact.solid().box().topLeft();
      trace.aside(
          Overlay.TOUCHES,
          senses,
          "{}: {} at ({}, {}), pushing along ({}, {})",
          contact.side().word(),
          Collider.of(contact.solid()).id() < 0
              ? Spelling.fold(world.materialOf(Collider.of(contact.solid())).name())
                  .replace('_', ' ')
              : "an entity",
          corner.x(),
          corner.y(),
          contact.normal().x(),
          contact.normal().y());
    }
  }
}
