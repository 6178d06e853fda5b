package foothold.entity;

import foothold.body.Step;
import foothold.expression.Schema;
import foothold.expression.Values;
import foothold.input.Controls;
import foothold.input.Input;
import foothold.player.Player;
import foothold.save.Ledger;
import foothold.world.Collider;
import foothold.world.World;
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

  public Entities(List<Placement> placements, Schema schema, World world, Ledger saved) {
    this.world = world;
    this.placements = placements;
    placements.forEach(
        placement -> all.add(placement.type().factory().build(placement, all.size())));
    keep(saved);
    all.forEach(entity -> world.publish(entity.colliders()));
    wiring = new Wiring(placements, all, schema);
    atlas = new Atlas(all, world.map());
  }

  public void keep(Ledger ledger) {
    for (int number = 0; number < all.size(); number++) {
      all.get(number).keep(ledger.of(placements.get(number).name()));
    }
  }

  /** On tick 0 the wires are read, and nothing moves yet. */
  public void start(Values now, Player player, Step step) {
    Entity.Visit visit = new Entity.Visit(player, new Controls(Input.NONE, Input.NONE), world);
    all.forEach(entity -> entity.begin(visit, step));
    all.forEach(entity -> entity.settle(visit, step));
    takeTurns(now, step, entity -> {});
    atlas.draw(player.body().box().middle(), step.trace());
  }

  /** {@code now} reads the level as it is at the moment of asking. */
  public void move(Values now, Step step) {
    takeTurns(now, step, entity -> entity.move(step));
  }

  // region turns
  private void takeTurns(Values now, Step step, Consumer<Entity> turn) {
    wiring.beginTick(now, step.tuning());
    for (int number : wiring.order()) {
      Entity entity = all.get(number);
      wiring.feed(number, now, step.trace());
      turn.accept(entity);
      // Loose ones are moved by the player's physics, which publishes them itself.
      List<Collider> parts = entity.colliders();
      if (!parts.isEmpty() && !parts.get(0).isLoose()) {
        world.publish(parts);
      }
    }
  }
  // endregion

  public void meet(Player player, Controls controls, Step step) {
    Entity.Visit visit = new Entity.Visit(player, controls, world);
    all.forEach(entity -> entity.meet(visit, step));
    atlas.draw(player.body().box().middle(), step.trace());
  }

  public Entity get(int number) {
    return all.get(number);
  }

  public List<Prop> props() {
    return all.stream().map(Entity::prop).filter(Objects::nonNull).toList();
  }
}
