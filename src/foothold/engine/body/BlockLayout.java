package foothold.engine.body;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Resolver;
import foothold.api.Side;
import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.engine.tuning.Tuning;
import foothold.engine.util.Lists;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import foothold.technique.block.Holes;
import foothold.technique.block.PushChain;
import foothold.technique.collision.SweptBox;
import foothold.technique.slope.KeepOneAxis;
import foothold.technique.slope.ThinSkin;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Where the loose blocks would be after some pushes. It changes nothing in the world, so a push can be tried out. */
public final class BlockLayout {
  /** No collider has this id. */
  private static final int NOBODY = Integer.MIN_VALUE;

  private final World world;
  private final double slack;

  /** The blocks that are not where the world has them, by id. */
  private final Map<Integer, Collider> moved = new TreeMap<>();

  BlockLayout(World world, double slack) {
    this.world = world;
    this.slack = slack;
  }

  BlockLayout copy() {
    BlockLayout copy = new BlockLayout(world, slack);
    copy.moved.putAll(moved);
    return copy;
  }

  double slack() {
    return slack;
  }

  /** Hands over the blocks that have been pushed, each in its new place, and forgets them. */
  public List<Collider> takeMoved() {
    List<Collider> taken = List.copyOf(moved.values());
    moved.clear();
    return taken;
  }

  Box boxOf(Collider block) {
    return moved.getOrDefault(block.id(), world.latest(block)).box();
  }

  List<Collider> blocksIn(Box area) {
    return Lists.only(solidsIn(area), Collider::isLoose);
  }

  List<Collider> solidsIn(Box area) {
    List<Collider> solids = world.near(area);
    solids.removeIf(solid -> moved.containsKey(solid.id()));
    moved.values().stream()
        .filter(block -> block.box().overlaps(area.grown(2 * Box.TOUCH)))
        .forEach(solids::add);
    return solids;
  }

  /** The solid that is doing the pushing is no obstacle to the blocks. */
  void push(Collider block, Side toward, double distance, int pusher, Tuning tuning) {
    chain(pusher, tuning)
        .push(new Piece(this, world.latest(block), pusher, tuning), toward, distance);
  }

  /** Pushes aside the blocks that a box would meet during a step. */
  public void clearWay(Box box, Vector2 step, Tuning tuning) {
    chain(NOBODY, tuning).clearWay(box, step);
  }

  /** Where a step takes a box if only walls and slopes are in its way. */
  public Vector2 reach(Box box, Vector2 step, Tuning tuning) {
    return sweep(box, step, solid -> !solid.isLoose(), tuning);
  }

  private PushChain chain(int pusher, Tuning tuning) {
    return new PushChain(
        area -> blocksIn(area).stream()
            .<PushChain.Block>map(block -> new Piece(this, world.latest(block), pusher, tuning))
            .toList(),
        slack + Box.TOUCH);
  }

  private Vector2 sweep(Box box, Vector2 step, Predicate<Collider> counts, Tuning tuning) {
    Resolver swept = new SweptBox(new KeepOneAxis(), new ThinSkin(), tuning.get(Slopes.MAX_ANGLE));
    Solids solids = (from, leg) -> Lists.only(solidsIn(from.stretched(leg)), counts);
    return swept.move(box, step, solids).box().topLeft().minus(box.topLeft());
  }

  /** A sweep misses what it starts inside, so a block that may have sunk in is made narrower and starts further back. */
  private Vector2 travel(
      Box box, Side toward, double distance, Predicate<Collider> counts, Tuning tuning) {

    Vector2 runUp = toward.outward().times(4 * slack);
    Box start = narrowed(box, toward.axis(), slack).moved(runUp.times(-1));
    Vector2 step = toward.outward().times(distance);
    if (toward.axis() == Axis.X) {
      step = step.with(
          Axis.X,
          Holes.stepToHole(box, step.x(), (from, leg) -> solidsIn(from.stretched(leg)))
              .orElse(step.x()));
    }
    Vector2 went = sweep(start, step.plus(runUp), counts, tuning).minus(runUp);
    return went.dot(toward.outward()) > Box.TOUCH ? went : Vector2.ZERO;
  }

  /** A box with some taken off both of the sides that run along an axis. */
  static Box narrowed(Box box, Axis along, double by) {
    return along == Axis.X
        ? new Box(box.left(), box.top() + by, box.right(), box.bottom() - by)
        : new Box(box.left() + by, box.top(), box.right() - by, box.bottom());
  }

  private record Piece(BlockLayout layout, Collider block, int pusher, Tuning tuning)
      implements PushChain.Block {
    @Override
    public Box box() {
      return layout.boxOf(block);
    }

    @Override
    public Vector2 reach(Side toward, double distance) {
      return layout.travel(
          box(), toward, distance, solid -> !solid.isLoose() && solid.id() != pusher, tuning);
    }

    @Override
    public void slide(Side toward, double distance) {
      Vector2 step = layout.travel(
          box(),
          toward,
          distance,
          solid -> solid.id() != block.id() && solid.id() != pusher,
          tuning);
      if (!step.isZero()) {
        layout.moved.put(block.id(), block.with(box().moved(step), block.motion()));
      }
    }
  }
}
