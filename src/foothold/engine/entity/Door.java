package foothold.engine.entity;

import foothold.api.Box;
import foothold.api.SaveArchive;
import foothold.api.Triggerable;
import foothold.api.Vector2;
import foothold.engine.body.BlockPusher;
import foothold.engine.body.TickContext;
import foothold.engine.event.GameEvent;
import foothold.engine.expression.Field;
import foothold.engine.expression.Type;
import foothold.engine.tuning.Unit;
import foothold.engine.world.Collider;
import foothold.technique.oneway.Openings;
import foothold.technique.wiring.SlidingDoor;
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
              "state",
              "Whether it is being told to open.",
              entity -> ((Door) entity).door.isOpening()),
          Field.number(
              "openness",
              "From 0, shut, to 1, wide open.",
              entity -> ((Door) entity).door.openness())),
      null,
      Door::new);

  private static final int LONGEST_LOOK = 240;

  private final Box shut;
  private final Vector2 travel;
  private final double speed;
  private final SlidingDoor door = new SlidingDoor();
  private boolean wasOpening;
  private Collider collider;

  private Door(Placement placement, int number) {
    shut = placement.box();
    Vector2 direction = placement.get(OPEN_DIRECTION).unit();
    travel = direction.times(
        Math.abs(direction.x()) * shut.width() + Math.abs(direction.y()) * shut.height());
    speed = placement.get(SPEED);
    collider = Collider.movable(number, shut, Collider.Mobility.DRIVEN, Openings.NONE);
  }

  @Override
  public void receive(String input, double value) {
    door.receive(input, value);
  }

  @Override
  public void move(BlockPusher blocks, TickContext context) {
    askToBeSeen(context);
    double step = speed * context.dt() / travel.length();
    double share = blocks.makeWayFor(part -> at(door.opennessAfter(part * step)), context);
    door.move(share * step);
    collider = at(door.openness());
  }

  private Collider at(double openness) {
    return collider.slid(shut, travel.times(openness));
  }

  // region look
  /** As it starts to open, the door posts an event with its box. It knows nothing of cameras. */
  private void askToBeSeen(TickContext context) {
    if (door.isOpening() && !wasOpening && door.openness() < 1) {
      int ticks = (int) Math.min(LONGEST_LOOK, travel.length() / speed / context.dt());
      context.events().tell(new GameEvent.LookAt(shut, ticks));
    }
    wasOpening = door.isOpening();
  }
  // endregion

  @Override
  public void keep(SaveArchive archive) {
    door.keep(archive);
    if (archive.isLoading()) {
      wasOpening = door.isOpening();
      collider = collider.put(shut, travel.times(door.openness()));
    }
  }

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
    return Prop.of(Prop.Look.DOOR, box()).toward(travel).lit(door.isOpening());
  }
}
