package foothold.engine.entity;

import foothold.api.Box;
import foothold.api.SaveArchive;
import foothold.api.Triggerable;
import foothold.api.Vector2;
import foothold.engine.body.BlockPusher;
import foothold.engine.body.TickContext;
import foothold.engine.expression.Type;
import foothold.engine.tuning.Unit;
import foothold.engine.world.Collider;
import foothold.technique.oneway.Openings;
import foothold.technique.platform.Polyline;
import java.util.List;
import java.util.stream.Stream;

/** A solid that travels a route, and tells the world how far it came on each tick. */
public final class Platform implements Entity, Triggerable {
  public static final Key.Points PATH = new Key.Points("path");
  public static final Key.Amount SPEED = new Key.Amount("speed", Unit.SPEED.limit(), 2.0);
  public static final Key.Wired RUNNING = new Key.Wired("running", Type.BOOLEAN, "true");
  public static final EntityType TYPE = new EntityType(
      "platform", List.of(PATH, SPEED, Key.ALLOW_FROM, RUNNING), List.of(), null, Platform::new);

  private final Box start;
  private final Polyline route;
  private final List<Vector2> track;
  private final double speed;
  private boolean running;
  private double travelled;
  private Collider collider;

  private Platform(Placement placement, int number) {
    start = placement.box();
    route = new Polyline(
        Stream.concat(Stream.of(start.topLeft()), placement.get(PATH).stream()).toList());
    track = route.points().stream()
        .map(corner -> Box.at(corner, start.size()).middle())
        .toList();
    speed = placement.get(SPEED);
    collider = Collider.movable(
        number, start, Collider.Mobility.DRIVEN, Openings.through(placement.get(Key.ALLOW_FROM)));
  }

  @Override
  public void receive(String input, double value) {
    running = value != 0;
  }

  // region move
  /** It knows nothing of riders. Its collider says where it is, and where it was. */
  @Override
  public void move(BlockPusher blocks, TickContext context) {
    if (running) {
      double step = speed * context.dt();
      // It takes the whole step, unless a block in its way is stuck.
      travelled += step * blocks.makeWayFor(share -> at(travelled + share * step), context);
    }
    collider = at(travelled);
  }

  private Collider at(double distance) {
    return collider.slid(start, route.thereAndBack(distance).minus(start.topLeft()));
  }
  // endregion

  @Override
  public void keep(SaveArchive archive) {
    travelled = archive.number("travelled", travelled, 0, 1e9);
    if (archive.isLoading()) {
      collider = collider.put(start, route.thereAndBack(travelled).minus(start.topLeft()));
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
    return Prop.of(Prop.Look.SLAB, box()).along(track).enteredBy(collider.openings());
  }
}
