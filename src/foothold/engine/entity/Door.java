package foothold.engine.entity;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.event.GameEvent;
import foothold.engine.expression.Field;
import foothold.engine.expression.Type;
import foothold.engine.save.SaveArchive;
import foothold.engine.tuning.Unit;
import foothold.engine.world.Collider;
import foothold.technique.oneway.Openings;
import foothold.technique.running.Approach;
import java.util.List;

/** A solid that slides its own length out of the way while its wire is true. */
public final class Door implements Entity, Triggerable {
  public static final Key.Direction OPEN_DIRECTION =
      new Key.Direction("open_direction", new Vector2(0, -1));
  public static final Key.Amount SPEED = new Key.Amount("speed", Unit.SPEED.limit(), 4.0);
  public static final Key.Wired STATE = new Key.Wired("state", Type.BOOLEAN, "false");
  public static final EntityType TYPE = new EntityType(
      "door",
      List.of(OPEN_DIRECTION, SPEED, STATE),
      List.of(
          Field.flag(
              "state", "Whether it is being told to open.", entity -> ((Door) entity).opening),
          Field.number(
              "openness", "From 0, shut, to 1, wide open.", entity -> ((Door) entity).openness)),
      null,
      Door::new);

  private static final int LONGEST_LOOK = 240;

  private final Box shut;
  private final Vector2 travel;
  private final double speed;
  private boolean opening;
  private boolean wasOpening;
  private double openness;
  private Collider collider;

  private Door(Placement placement, int number) {
    shut = placement.box();
    Vector2 direction = placement.get(OPEN_DIRECTION).unit();
    travel = direction.times(
        Math.abs(direction.x()) * shut.width() + Math.abs(direction.y()) * shut.height());
    speed = placement.get(SPEED);
    collider = Collider.movable(number, shut, Collider.Mobility.DRIVEN, Openings.NONE);
  }

  // region door
  @Override
  public void receive(Key.Wired input, double value) {
    opening = value != 0;
  }

  /** It can be sent back at any point, so it keeps how open it is and plays no animation. */
  @Override
  public void move(TickContext context) {
    askToBeSeen(context);
    openness = Approach.approach(openness, opening ? 1 : 0, speed * context.dt() / travel.length());
    collider = collider.slid(shut, travel.times(openness));
  }
  // endregion

  // region look
  /** It asks, and knows nothing of cameras. */
  private void askToBeSeen(TickContext context) {
    if (opening && !wasOpening && openness < 1) {
      int ticks = (int) Math.min(LONGEST_LOOK, travel.length() / speed / context.dt());
      context.events().tell(new GameEvent.LookAt(shut, ticks));
    }
    wasOpening = opening;
  }
  // endregion

  // region keep
  @Override
  public void keep(SaveArchive archive) {
    opening = archive.flag("state", opening);
    openness = archive.number("openness", openness, Unit.SHARE.limit());
    if (archive.isLoading()) {
      // What follows from those two is not saved, but worked out again.
      wasOpening = opening;
      collider = collider.put(shut, travel.times(openness));
    }
  }
  // endregion

  @Override
  public Box box() {
    return collider.box();
  }

  @Override
  public List<Collider> colliders() {
    return List.of(collider);
  }

  @Override
  public Prop prop() {
    return Prop.of(Prop.Look.DOOR, box()).toward(travel).lit(opening);
  }
}
