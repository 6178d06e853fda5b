package foothold.engine.body.kinematic;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Contact;
import foothold.api.Ground;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Blocks;
import foothold.engine.body.GroundProbe;
import foothold.engine.body.Slopes;
import foothold.engine.body.TickContext;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tuning;
import foothold.engine.util.Lists;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import foothold.technique.block.BlockPushing;
import foothold.technique.block.BlockRules;
import foothold.technique.collision.Sweep;
import foothold.technique.oneway.Openings;
import foothold.technique.platform.Motion;
import foothold.technique.platform.PlatformFirst;
import foothold.technique.slope.Separation;
import foothold.technique.slope.StandingHeight;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** With no engine, blocks have to be made to fall, ride and be pushed by hand. */
public final class LooseBlocks {
  private static final SourceRef PUSH = SourceRef.in(BlockPushing.class, "push");
  private static final int PLAYER = Integer.MAX_VALUE;

  private static final double HAIR = 0.05;

  private final World world;
  private final Map<Integer, Vector2> velocities = new LinkedHashMap<>();

  LooseBlocks(World world) {
    this.world = world;
  }

  void knock(int id, Vector2 velocity) {
    velocities.put(id, velocity);
  }

  /** The lowest go first, so that a block knows how the one under it has moved. */
  void step(@Nullable Box player, double gravity, TickContext context) {
    if (world.looseBlocks().isEmpty()) {
      return;
    }
    List<Collider> blocks = all();
    blocks.forEach(block -> publish(block, block.box(), false));
    TickContext quiet = plain(context);
    for (Collider block : blocks) {
      Neighbours near = neighbours(block, player);
      Box box = easedOut(block.box(), near);
      GroundProbe probe = new GroundProbe(new StandingHeight());
      Ground ground = groundBeforeMoving(box, near, probe);

      Vector2 before = velocities.getOrDefault(block.id(), Vector2.ZERO);
      Vector2 after = BlockRules.fall(before, ground != null, gravity * context.dt());
      RidingBox rider = new RidingBox(box, ground != null, near, probe, quiet);
      new PlatformFirst().move(rider, carry(box, ground, context), after.times(context.dt()));
      // It keeps pressing against a wall on the way up, and so can hop onto a step.
      velocities.put(block.id(), rider.ownStep().stop(after).with(Axis.X, after.x()));
      publish(block, rider.box(), true);
    }
  }

  /** A loaded block can be a hair inside its floor, and a sweep would let it fall through. */
  private static Box easedOut(Box box, Neighbours near) {
    for (Collider solid : near.in(box)) {
      double depth = Separation.depthOf(box, solid.shape());
      if (solid.isFullySolid() && solid.motion().isStill() && depth > 0 && depth < HAIR) {
        box = box.moved(Separation.widest(box, solid.shape()).normal().times(depth));
      }
    }
    return box;
  }

  public boolean areInTheWay(Box player, double dx) {
    return !world.looseBlocks().isEmpty()
        && Lists.any(
            world.along(player, new Vector2(dx, 0)),
            solid -> solid.isLoose()
                && Sweep.firstHit(player, new Vector2(dx, 0), solid.box()).happens());
  }

  /** Moves a block out of the way of a step, as far as walls allow. */
  public void push(Box player, double dx, TickContext context) {
    if (!areInTheWay(player, dx) || !context.get(Blocks.PUSHABLE)) {
      return;
    }
    TickContext quiet = plain(context);
    BlockPushing pushing = new BlockPushing(
        world.looseBlocks().stream().map(block -> new Pushed(block, quiet)).toList());
    pushing
        .inTheWay(player, dx)
        .ifPresent(block -> context
            .trace()
            .because(
                PUSH,
                "a block is in the way, so it is moved {} first",
                Math.abs(dx) - player.gapTo(block.box(), Side.leading(Axis.X, dx))));
    pushing.push(player, dx);
  }

  /** One block while it is being pushed. Each move is published at once, for the others to meet. */
  private final class Pushed implements BlockPushing.Block {
    private final Collider start;
    private final TickContext tick;

    Pushed(Collider start, TickContext tick) {
      this.start = start;
      this.tick = tick;
    }

    @Override
    public Box box() {
      return world.latest(start).box();
    }

    @Override
    public void slide(double dx) {
      Collider block = world.latest(start);
      publish(
          block,
          PlatformPush.slide(block.box(), new Vector2(dx, 0), neighbours(block, null), tick),
          false);
    }
  }

  private List<Collider> all() {
    return world.looseBlocks().stream()
        .sorted(Comparator.comparingDouble(block -> -block.box().bottom()))
        .toList();
  }

  /** Whatever is on top of a block is no obstacle to it: that will be lifted in its own turn. */
  private Neighbours neighbours(Collider block, @Nullable Box player) {
    List<Collider> extra = player == null
        ? List.of()
        : List.of(Collider.movable(PLAYER, player, Collider.Mobility.LOOSE, Openings.NONE));
    return new Neighbours(
        world,
        extra,
        other -> other.id() != block.id()
            && !(other.isLoose() && other.box().bottom() <= block.box().top() + Box.TOUCH));
  }

  private @Nullable Ground groundBeforeMoving(Box box, Neighbours near, GroundProbe probe) {
    List<Collider> before = Stream.concat(near.in(box).stream(), near.movers(box).stream())
        .map(solid -> solid.with(solid.shapeBeforeMoving(), solid.motion()))
        .toList();
    return probe.under(box, Box.TOUCH, before, Trace.OFF).stream()
        .max(Comparator.comparingDouble(ground -> box.shared(ground.solid().box(), Axis.X)))
        .orElse(null);
  }

  private Vector2 carry(Box box, @Nullable Ground ground, TickContext context) {
    if (ground == null) {
      return Vector2.ZERO;
    }
    Vector2 point =
        Contact.between(box, Side.BOTTOM, ground.normal(), ground.solid()).point();
    double belt = world.materialOf(Collider.of(ground.solid())).beltSpeed(context.tuning());
    return Collider.of(ground.solid()).motion().at(point).plus(new Vector2(belt * context.dt(), 0));
  }

  /** Only the motion of a block's own turn is published, as only that has yet to reach the player. */
  private void publish(Collider block, Box box, boolean moving) {
    Vector2 moved = box.topLeft().minus(block.box().topLeft());
    Motion motion = moving ? Motion.sliding(Vector2.ZERO, moved) : Motion.NONE;
    world.publish(List.of(block.with(box, motion)));
  }

  /** The pitfalls are the player's. Blocks always get the right version of everything. */
  private static TickContext plain(TickContext context) {
    return new TickContext(
        context.dt(),
        Tuning.STANDARD.with(List.of(context.tuning().setting(Slopes.MAX_ANGLE))),
        Trace.OFF);
  }
}
