package foothold.engine.body.kinematic;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Blocks;
import foothold.engine.body.Contact;
import foothold.engine.body.Ground;
import foothold.engine.body.GroundProbe;
import foothold.engine.body.Slopes;
import foothold.engine.body.StandingHeight;
import foothold.engine.body.TickContext;
import foothold.engine.geometry.Box;
import foothold.engine.geometry.Separation;
import foothold.engine.geometry.Sweep;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tuning;
import foothold.engine.world.Collider;
import foothold.engine.world.Motion;
import foothold.engine.world.Openings;
import foothold.engine.world.World;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** With no engine, blocks have to be made to fall, ride and be pushed by hand. */
public final class LooseBlocks {
  private static final SourceRef PUSH = SourceRef.in(LooseBlocks.class, "push");
  private static final int PLAYER = Integer.MAX_VALUE;
  private static final double FASTEST_FALL = 30;
  private static final double HAIR = 0.05;

  /** A pushed block is moved this much further than it has to be, so that it does not stop the pusher. */
  private static final double CLEARANCE = 1e-6;

  private final World world;
  private final Map<Integer, Vector2> velocities = new LinkedHashMap<>();

  LooseBlocks(World world) {
    this.world = world;
  }

  void knock(int id, Vector2 velocity) {
    velocities.put(id, velocity);
  }

  // region fall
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
      // A knock carries it through the air, and ends as it lands.
      double sideways = ground != null && before.y() >= 0 ? 0 : before.x();
      Vector2 after =
          new Vector2(sideways, Math.min(FASTEST_FALL, before.y() + gravity * context.dt()));
      Passage passage = new Passage(box, ground != null, near, probe, quiet);
      new PlatformFirst().move(passage, carry(box, ground, context), after.times(context.dt()));
      // It keeps pressing against a wall on the way up, and so can hop onto a step.
      velocities.put(block.id(), passage.ownStep().stop(after).with(Axis.X, sideways));
      publish(block, passage.box(), true);
    }
  }
  // endregion

  /** A loaded block can be a hair inside its floor, and a sweep would let it fall through. */
  private static Box easedOut(Box box, Neighbours near) {
    for (Collider solid : near.in(box)) {
      double depth = box.depthIn(solid.shape());
      if (solid.isFullySolid() && solid.motion().isStill() && depth > 0 && depth < HAIR) {
        box = box.moved(Separation.widest(box, solid.shape()).normal().times(depth));
      }
    }
    return box;
  }

  public boolean areInTheWay(Box player, double dx) {
    return !world.looseBlocks().isEmpty() && inTheWay(player, dx) != null;
  }

  private @Nullable Collider inTheWay(Box player, double dx) {
    return world.near(player.stretched(new Vector2(dx, 0))).stream()
        .filter(solid ->
            solid.isLoose() && Sweep.firstHit(player, new Vector2(dx, 0), solid.box()) != null)
        .min(Comparator.comparingDouble(
            solid -> Math.abs(solid.box().middle().x() - player.middle().x())))
        .orElse(null);
  }

  // region push
  /** Moves a block out of the way of a step, as far as walls allow. */
  public void push(Box player, double dx, TickContext context) {
    Collider block = inTheWay(player, dx);
    if (block == null || !context.get(Blocks.PUSHABLE)) {
      return;
    }
    Side side = Side.leading(Axis.X, dx);
    double overlap = Math.abs(dx) - player.gapTo(block.box(), side);
    context.trace().because(PUSH, "a block is in the way, so it is moved {} first", overlap);
    shift(block, side.sign() * (overlap + CLEARANCE), plain(context));
  }

  /** A block that is in its way goes first, and whatever is stacked on it goes too. */
  private void shift(Collider block, double dx, TickContext quiet) {
    Box box = block.box();
    push(box, dx, quiet);
    Box moved = PlatformPush.slide(box, new Vector2(dx, 0), neighbours(block, null), quiet);
    List<Collider> stacked =
        all().stream().filter(other -> restsOn(other.box(), box)).toList();
    publish(block, moved, false);
    stacked.forEach(other -> shift(world.latest(other), moved.left() - box.left(), quiet));
  }
  // endregion

  private static boolean restsOn(Box upper, Box lower) {
    return Math.abs(upper.gapTo(lower, Side.BOTTOM)) <= Box.TOUCH
        && upper.middle().x() >= lower.left()
        && upper.middle().x() < lower.right();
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
    double belt = world.materialOf(ground.solid()).beltSpeed(context.tuning());
    return ground.solid().motion().at(point).plus(new Vector2(belt * context.dt(), 0));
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
