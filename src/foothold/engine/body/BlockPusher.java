package foothold.engine.body;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Tuning;
import foothold.engine.util.Lists;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import foothold.technique.platform.MovingSolid;
import foothold.technique.platform.Waiting;
import foothold.technique.slope.Separation;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Decides what gives way when a door, a platform or a pivot meets loose blocks. It pushes them, and
 * they push each other. If they have nowhere to go, it waits.
 *
 * <p>The pushing is done on a {@link BlockLayout}. The kinematic body then moves the blocks to match,
 * and a body on JBox2D leaves all but the fastest pushes to the engine.
 */
public final class BlockPusher {
  private static final SourceRef WAIT = SourceRef.in(Waiting.class, "wait");

  /** A push up a slope can leave a block against another part of the pusher, so it is tried again. */
  private static final int MOST_PUSHES = 12;

  /** A block that is deeper than this in a solid was put there, and is left to fall out. */
  private static final double EMBEDDED = 0.2;

  private final World world;
  private final BlockLayout layout;

  /** {@code slack} is how far blocks may sink into what they rest on. */
  public BlockPusher(World world, double slack) {
    this.world = world;
    layout = new BlockLayout(world, slack);
  }

  public BlockLayout layout() {
    return layout;
  }

  /**
   * Pushes blocks out of a solid's way, and returns the share of its step that there is room for.
   * {@code after} gives its collider as it would be after any share.
   */
  public double makeWayFor(DoubleFunction<Collider> after, TickContext context) {
    if (!world.hasLooseBlocks()) {
      return 1;
    }
    Collider whole = after.apply(1);
    if (whole.motion().isStill() || layout.blocksIn(sweptBy(whole)).isEmpty()) {
      return 1;
    }
    // A solid with an open side can pass through a block that is stuck.
    double share = whole.isFullySolid()
        ? Waiting.share(part -> pushAll(after.apply(part), layout.copy(), context.tuning()))
        : 1;
    if (share > 0) {
      pushAll(after.apply(share), layout, context.tuning());
    }
    if (share < 1) {
      context
          .trace()
          .because(WAIT, "a block has nowhere to go, so the solid that is pushing it waits");
    }
    return share;
  }

  /** Whether a body that is being squeezed toward one side is only up against blocks that can still move. */
  public boolean blocksGiveWay(Box body, Side toward, int pusher, Tuning tuning) {
    if (toward.axis() == Axis.X && !tuning.get(Blocks.PUSHABLE)) {
      return false;
    }
    BlockLayout tried = layout.copy();
    tried.clearWay(body, toward.outward().times(layout.slack()), tuning);
    Solids others = (box, step) ->
        Lists.only(tried.solidsIn(box.stretched(step)), solid -> solid.id() != pusher);
    return Separation.depthOf(body, others) <= layout.slack()
        && !tried.takeMoved().isEmpty();
  }

  private static Box sweptBy(Collider mover) {
    return mover.box().joined(mover.shapeBeforeMoving().bounds());
  }

  /** Returns whether every block ends up clear of the mover. */
  private static boolean pushAll(Collider mover, BlockLayout blocks, Tuning tuning) {
    BlockLayout before = blocks.copy();
    for (int pushes = 0; pushes < MOST_PUSHES; pushes++) {
      boolean isClear = true;
      boolean gaveWay = false;
      for (Collider block : blocks.blocksIn(sweptBy(mover))) {
        Box box = blocks.boxOf(block);
        Side struck = sideInTheWay(mover, before.boxOf(block), box, blocks.slack(), tuning);
        if (struck != null) {
          blocks.push(
              block, struck.opposite(), -box.gapTo(mover.shape(), struck), mover.id(), tuning);
          isClear = false;
          gaveWay |= !blocks.boxOf(block).equals(box);
        }
      }
      if (isClear || !gaveWay) {
        return isClear;
      }
    }
    return false;
  }

  /** The side of a block that the mover has come in by, or null if the block is out of its way. */
  private static @Nullable Side sideInTheWay(
      Collider mover, Box start, Box now, double slack, Tuning tuning) {
    if (!mover.isFullySolid()
        && Separation.depthOf(start.grown(-slack), mover.shapeBeforeMoving()) > 0) {
      return null; // it came in by an open side
    }
    for (Axis axis : List.of(Axis.Y, Axis.X)) {
      // A block that has sunk into its floor must not catch on a platform that is level with that
      // floor.
      Side side = sideInTheWay(
          mover,
          BlockLayout.narrowed(start, axis, slack),
          BlockLayout.narrowed(now, axis, slack),
          tuning);
      if (side != null && side.axis() == axis) {
        return side;
      }
    }
    return null;
  }

  private static @Nullable Side sideInTheWay(Collider mover, Box start, Box now, Tuning tuning) {
    double wasIn = Separation.depthOf(start, mover.shapeBeforeMoving());
    if (wasIn > EMBEDDED) {
      return null;
    }
    boolean isFurtherIn = Separation.depthOf(now, mover.shape()) > wasIn + Box.TOUCH;
    Optional<Vector2> strike =
        wasIn > 0 ? Optional.empty() : new MovingSolid(mover.shape(), mover.motion()).strike(start);
    if (strike.isEmpty() && !isFurtherIn) {
      return null;
    }
    Side side = Slopes.sideBlocked(
        strike.orElseGet(
            () -> Separation.widest(start, mover.shapeBeforeMoving()).normal()),
        tuning);
    // A fast mover can be right past a block by the end of its step, without overlapping it.
    boolean isPast = mover.shape() instanceof Box
        && now.shared(mover.box(), side.axis().other()) > Box.TOUCH
        && now.middle().minus(mover.box().middle()).dot(side.outward()) > 0;
    return (isFurtherIn || isPast) && mover.stops(side, mover.motion().moved().times(-1))
        ? side
        : null;
  }
}
