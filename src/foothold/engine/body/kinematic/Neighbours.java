package foothold.engine.body.kinematic;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.util.Lists;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The world as one body sees it during one move: without what it ignores. It notes what it is asked for. */
final class Neighbours implements Nearby {
  private final World world;
  private final List<Collider> extra;
  private final Predicate<Collider> counts;
  private @Nullable LooseBlocks blocks;
  private @Nullable TickContext tick;
  private List<Collider> tested = List.of();

  /** {@code extra} are obstacles that the world does not list, such as the player to a block. */
  Neighbours(World world, List<Collider> extra, Predicate<Collider> counts) {
    this.world = world;
    this.extra = extra;
    this.counts = counts;
  }

  @Override
  public List<Collider> along(Box box, Vector2 step) {
    List<Collider> solids = in(box.stretched(step));
    tested = Lists.joined(tested, tested.isEmpty() ? solids : Lists.only(solids, this::isUntested));
    return solids;
  }

  private boolean isUntested(Collider solid) {
    for (Collider other : tested) {
      if (other.id() == solid.id() && other.part() == solid.part()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public List<Collider> in(Box area) {
    return Lists.only(Lists.joined(world.near(area), extra), counts);
  }

  List<Collider> entitiesIn(Box area) {
    return Lists.only(world.entitiesNear(area), counts);
  }

  /** Gives it a way of moving loose things aside, for when the body is shoved into them. */
  Neighbours makingRoomBy(LooseBlocks loose, TickContext context) {
    blocks = loose;
    tick = context;
    return this;
  }

  void makeRoom(Box box, Vector2 step) {
    if (blocks != null && tick != null) {
      blocks.makeRoom(box, step, tick);
    }
  }

  List<Collider> movers(Box box) {
    return Lists.only(world.moversNear(box), counts);
  }

  List<Collider> tested() {
    return tested;
  }
}
