package foothold.sturdy;

import foothold.Played;
import foothold.api.Box;
import foothold.api.Polygon;
import foothold.api.Shape;
import foothold.api.Side;
import foothold.engine.controller.ControllerKind;
import foothold.engine.entity.Prop;
import foothold.engine.entity.enemy.Walker;
import foothold.engine.expression.Schema;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Frame;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.Row;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;
import foothold.engine.world.TileMap;
import foothold.engine.world.World;
import foothold.technique.slope.Separation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Plays a {@link MixedLevel}, and judges each tick from what is drawn, with none of the engine's own answers. */
final class MixedRun {
  private static final Set<Prop.Look> SOLID =
      Set.of(Prop.Look.SLAB, Prop.Look.DOOR, Prop.Look.PIVOT, Prop.Look.BREAKABLE, Prop.Look.BLOCK);

  /** A solid as it is on one tick. */
  private record Thing(String name, Shape shape, boolean isBlock, boolean hasMoved) {
    @Override
    public String toString() {
      return name + " at " + shape.bounds();
    }
  }

  /** What went wrong on some tick. */
  record Fault(String kind, int tick, String what) {}

  private final Scene scene;
  private final Schema schema;
  private final Replay replay;
  private final Box room;
  private final List<Thing> tiles;
  private final double allowed;
  private final int ticksAllowed;
  private final List<Fault> faults = new ArrayList<>();
  private List<Prop> earlier;
  private Row row;
  private Frame frame;
  private List<Thing> earlierThings = List.of();
  private int ticksOverlapping;
  private int ticksDead;

  /** Two solids may overlap by {@code allowed}, and by more for {@code ticksAllowed} ticks in a row. */
  MixedRun(String toml, ControllerKind controller, double allowed, int ticksAllowed) {
    scene = Played.scene(toml);
    schema = scene.subject().schema();
    replay = new Replay(scene, scene.lanes().get(0).with(controller), scene.take(), Trace.OFF);
    row = replay.row();
    frame = replay.frame();
    TileMap map = ((Level) scene.subject()).map();
    room = map.bounds();
    tiles = new World(map)
        .near(room).stream()
            .filter(Collider::isFullySolid)
            .map(tile -> new Thing("a tile", tile.shape(), false, false))
            .toList();
    earlier = frame.props();
    this.allowed = allowed;
    this.ticksAllowed = ticksAllowed;
  }

  /** It stops at the first tick that has any. */
  List<Fault> faults() {
    while (replay.tick() < scene.ticks() && faults.isEmpty()) {
      double deaths = value("player.deaths");
      double health = value("player.health");
      Box before = player();
      replay.step(scene.take(), Trace.OFF);
      row = replay.row();
      frame = replay.frame();
      List<Thing> things = things();
      checkOverlaps(things);
      if (value("player.deaths") > deaths) {
        checkCause(before, health, things);
      }
      earlierThings = things;
      checkRespawn(value("player.deaths") > deaths);
      earlier = frame.props();
    }
    return faults;
  }

  private double value(String field) {
    return row.get(schema.slot(field));
  }

  private Box player() {
    return frame.pose().box();
  }

  private List<Thing> things() {
    List<Thing> things = new ArrayList<>(tiles);
    for (Prop prop : frame.props()) {
      if (SOLID.contains(prop.look()) || (prop.look() == Prop.Look.CRUMBLING && prop.on())) {
        things.add(new Thing(
            prop.look().name(),
            prop.look() == Prop.Look.PIVOT ? Polygon.of(prop.outline()) : prop.box(),
            prop.look() == Prop.Look.BLOCK,
            earlier.stream().noneMatch(old -> old.outline().equals(prop.outline()))));
      }
    }

    return things;
  }

  /** Platforms and doors are meant to pass through walls, so each pair has a block or the player in it. */
  private void checkOverlaps(List<Thing> things) {
    List<Thing> bodies = new ArrayList<>(things.stream().filter(Thing::isBlock).toList());
    if (value("player.health") > 0) {
      bodies.add(new Thing("the player", player(), false, true));
    }
    String overlap = "";
    for (Thing body : bodies) {
      if (!room.contains(body.shape().bounds().middle())) {
        fault("left the room", body.toString());
      }
      for (Thing other : things) {
        double depth = !body.shape().bounds().overlaps(other.shape().bounds()) || other.equals(body)
            ? 0
            : Separation.depthOf(body.shape().bounds(), other.shape());
        overlap = depth > allowed ? body + " is " + depth + " inside " + other : overlap;
      }
    }
    ticksOverlapping = overlap.isEmpty() ? 0 : ticksOverlapping + 1;
    if (ticksOverlapping > ticksAllowed) {
      fault("overlap", overlap);
    }
  }

  private void checkCause(Box before, double healthBefore, List<Thing> things) {
    boolean wasHurt = healthBefore <= Walker.DAMAGE.standard()
        && earlier.stream()
            .anyMatch(
                prop -> prop.look() == Prop.Look.WALKER && prop.box().grown(1).overlaps(before));
    if (!wasHurt
        && !isSqueezed(before, things)
        && !isSqueezed(player(), things)
        && !isSqueezed(before, earlierThings)) {
      fault("death without a cause", player().toString());
    }
  }

  /** A crush needs something that moves, and something firm on two opposite sides, with only blocks between. */
  private boolean isSqueezed(Box box, List<Thing> things) {
    return things.stream()
            .anyMatch(thing ->
                thing.hasMoved() && Separation.depthOf(box.grown(0.1 + allowed), thing.shape()) > 0)
        && Stream.of(Side.TOP, Side.LEFT)
            .anyMatch(
                side -> isBacked(box, side, things) && isBacked(box, side.opposite(), things));
  }

  /** Whether a box is up against something firm on one side, directly or through blocks. */
  private boolean isBacked(Box box, Side side, List<Thing> things) {
    Box beyond = Box.around(box.middle(), box.size().with(side.axis(), 0.01))
        .stretched(side.outward().times(box.size().along(side.axis()) / 2 + 0.1 + allowed));
    return things.stream()
        .filter(thing -> Separation.depthOf(beyond, thing.shape()) > 0)
        .anyMatch(thing -> !thing.isBlock()
            || (thing.shape().bounds().middle().minus(box.middle()).dot(side.outward()) > 0
                && isBacked(thing.shape().bounds(), side, things)));
  }

  private void checkRespawn(boolean hasJustDied) {
    if (hasJustDied && ticksDead > 0) {
      fault("came back dead", player().toString());
    }
    ticksDead = value("player.health") > 0 ? 0 : ticksDead + 1;
    if (ticksDead > 5) {
      fault("did not come back", player().toString());
    }
  }

  private void fault(String kind, String what) {
    faults.add(new Fault(kind, replay.tick(), what));
  }
}
