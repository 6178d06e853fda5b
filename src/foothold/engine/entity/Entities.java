package foothold.engine.entity;

import foothold.api.SaveArchive;
import foothold.engine.body.BlockPusher;
import foothold.engine.body.TickContext;
import foothold.engine.expression.Schema;
import foothold.engine.expression.Values;
import foothold.engine.input.Controls;
import foothold.engine.input.Input;
import foothold.engine.player.Player;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** The entities of one running level, taking their turns. */
public final class Entities {
  private final World world;
  private final List<Entity> all = new ArrayList<>();
  private final Wiring wiring;
  private final List<Placement> placements;
  private final Atlas atlas;

  public Entities(List<Placement> placements, Schema schema, World world, SaveArchive saved) {
    this.world = world;
    this.placements = placements;
    placements.forEach(
        placement -> all.add(placement.type().factory().build(placement, all.size())));
    keep(saved);
    all.forEach(entity -> world.publish(entity.colliders()));
    wiring = new Wiring(placements, all, schema);
    atlas = new Atlas(all, world.map());
  }

  public void keep(SaveArchive archive) {
    for (int number = 0; number < all.size(); number++) {
      all.get(number).keep(archive.of(placements.get(number).name()));
    }
  }

  /** On tick 0 the wires are read, and nothing moves yet. */
  public void start(Values now, Player player, TickContext context) {
    Entity.Visit visit = new Entity.Visit(player, new Controls(Input.NONE, Input.NONE), world, all);
    all.forEach(entity -> entity.begin(visit, context));
    all.forEach(entity -> entity.settle(visit, context));
    takeTurns(now, context, entity -> {});
    atlas.draw(player.body().box().middle(), context.trace());
  }

  /** {@code now} reads the level as it is at the moment of asking. */
  public void move(Values now, Player player, TickContext context) {
    BlockPusher blocks = player.body().blockPusher();
    takeTurns(now, context, entity -> entity.move(blocks, context));
  }

  // region turns
  private void takeTurns(Values now, TickContext context, Consumer<Entity> turn) {
    wiring.beginTick(now, context.tuning());
    for (int number : wiring.order()) {
      Entity entity = all.get(number);
      wiring.feed(number, now, context.trace());
      turn.accept(entity);
      // Loose ones are moved by the player's physics, which publishes them itself.
      List<Collider> parts = entity.colliders();
      if (!parts.isEmpty() && !parts.get(0).isLoose()) {
        world.publish(parts);
      }
    }
  }
  // endregion

  public void meet(Player player, Controls controls, TickContext context) {
    Entity.Visit visit = new Entity.Visit(player, controls, world, all);
    all.forEach(entity -> entity.meet(visit, context));
    player.takeFallDamage(context);
    atlas.draw(player.body().box().middle(), context.trace());
  }

  public Entity get(int number) {
    return all.get(number);
  }

  public List<Prop> props() {
    return all.stream().map(Entity::prop).filter(Objects::nonNull).toList();
  }
}
