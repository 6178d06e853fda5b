package game;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Contact;
import foothold.api.Mover;
import foothold.api.OneWayRule;
import foothold.api.Resolver;
import foothold.api.Side;
import foothold.api.Solid;
import foothold.api.Vector2;
import foothold.technique.collision.ContactFlags;
import java.util.ArrayList;
import java.util.List;

/** The player's box. It goes where it is told, as far as the level lets it. */
class Body implements Mover {
  private static final Vector2 SIZE = new Vector2(Tuning.WIDTH, Tuning.HEIGHT);

  /** Solids to pass through on this tick: a platform being dropped through, or a ladder's top. */
  final List<Solid> ignored = new ArrayList<>();

  private final Level level;
  private final Resolver resolver = Techniques.resolver();
  private final OneWayRule oneWay = Techniques.oneWayRule();
  private Vector2 feet;
  private List<Contact> contacts = new ArrayList<>();

  /** What cut the latest step short. */
  private List<Contact> stoppedBy = new ArrayList<>();

  Body(Level level, Vector2 feet) {
    this.level = level;
    this.feet = feet;
    feelForFloor();
  }

  @Override
  public void move(Vector2 carried, Vector2 step) {
    Box start = box();
    Resolver.Result result = resolver.move(start, carried.plus(step), this::blocking);
    feet = result.box().feet();
    contacts = new ArrayList<>(result.contacts());
    boolean landed = onGround();
    // A step can start on a ledge and end past it, so the floor is felt for afresh.
    contacts.removeIf(contact -> contact.side() == Side.BOTTOM);
    if (landed || step.y() >= 0 || feet.y() >= start.bottom()) {
      feelForFloor();
    }
    stoppedBy = new ArrayList<>(result.contacts());
    if (step.y() >= 0) {
      stoppedBy.addAll(contacts);
    }
  }

  private List<Solid> blocking(Box box, Vector2 step) {
    List<Solid> solids = new ArrayList<>(level.along(box, step));
    solids.removeAll(ignored);
    solids.removeIf(solid ->
        !solid.isFullySolid() && !oneWay.isSolid(box.bottom(), solid.box().top()));
    return solids;
  }

  private void feelForFloor() {
    for (Solid floor : floors(Box.TOUCH)) {
      if (!ignored.contains(floor)) {
        contacts.add(Contact.between(box(), Side.BOTTOM, floor));
      }
    }
  }

  /** Everything whose top is level with the feet, give or take slack. */
  List<Solid> floors(double slack) {
    List<Solid> floors = new ArrayList<>(level.in(box().grown(slack)));
    floors.removeIf(floor -> box().shared(floor.box(), Axis.X) <= Box.TOUCH
        || Math.abs(floor.box().top() - feet.y()) > slack);
    return floors;
  }

  @Override
  public Vector2 stop(Vector2 velocity) {
    return ContactFlags.stop(velocity, stoppedBy);
  }

  /** Puts it somewhere near at once, with no collision on the way. */
  void shift(Vector2 by) {
    feet = feet.plus(by);
  }

  Box box() {
    return Box.standingOn(feet, SIZE);
  }

  boolean touches(Side side) {
    return ContactFlags.isBlocked(side, contacts);
  }

  @Override
  public Vector2 position() {
    return feet;
  }

  @Override
  public boolean onGround() {
    return touches(Side.BOTTOM);
  }

  @Override
  public boolean onCeiling() {
    return touches(Side.TOP);
  }

  @Override
  public boolean onLeftWall() {
    return touches(Side.LEFT);
  }

  @Override
  public boolean onRightWall() {
    return touches(Side.RIGHT);
  }
}
