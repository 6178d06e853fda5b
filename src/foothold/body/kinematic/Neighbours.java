package foothold.body.kinematic;

import foothold.body.Step;
import foothold.geometry.Box;
import foothold.geometry.Lists;
import foothold.geometry.Vec;
import foothold.world.Collider;
import foothold.world.World;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The world as one body sees it during one move: without what it ignores. It notes what it is asked for. */
final class Neighbours implements Solids {
  private final World world;
  private final List<Collider> extra;
  private final Predicate<Collider> counts;
  private @Nullable LooseBlocks blocks;
  private @Nullable Step tick;
  private List<Collider> tested = List.of();

  /** {@code extra} are obstacles that the world does not list, such as the player to a block. */
  Neighbours(World world, List<Collider> extra, Predicate<Collider> counts) {
    this.world = world;
    this.extra = extra;
    this.counts = counts;
  }

  @Override
  public List<Collider> along(Box box, Vec step) {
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

  List<Collider> in(Box area) {
    return Lists.only(Lists.joined(world.near(area), extra), counts);
  }

  List<Collider> entitiesIn(Box area) {
    return Lists.only(world.entitiesNear(area), counts);
  }

  /** Gives it a way of moving loose things aside, for when the body is shoved into them. */
  Neighbours makingRoomBy(LooseBlocks loose, Step step) {
    blocks = loose;
    tick = step;
    return this;
  }

  void makeRoom(Box box, double dx) {
    if (blocks != null && tick != null) {
      blocks.push(box, dx, tick);
    }
  }

  List<Collider> movers(Box box) {
    return Lists.only(world.moversNear(box), counts);
  }

  List<Collider> tested() {
    return tested;
  }
}
