package foothold.engine.entity;

import foothold.api.Box;
import foothold.api.SaveArchive;
import foothold.engine.body.BlockPusher;
import foothold.engine.body.TickContext;
import foothold.engine.input.Controls;
import foothold.engine.player.Player;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object in a level that is not a tile, such as a door or a coin. The methods from {@link #keep}
 * to {@link #meet} are called in the order that they stand in here.
 */
public interface Entity {
  /** What an entity may look at and act on: the player, the keys and the level. */
  record Visit(Player player, Controls controls, World world, List<Entity> entities) {}

  // region keep
  /** Saves or loads each value that play can change: {@code on = archive.flag("state", on)}. */
  default void keep(SaveArchive archive) {}
  // endregion

  /** Called once, as the level starts. A coin adds itself to the level's total here. */
  default void begin(Visit visit, TickContext context) {}

  /** Called once, after every entity's {@link #begin}. The exit reads that total here. */
  default void settle(Visit visit, TickContext context) {}

  /** Called on every tick, before the player moves. A solid that moves asks {@code blocks} how far it may go. */
  default void move(BlockPusher blocks, TickContext context) {}

  /** Called on every tick, after the player has moved. This is the place to react to a touch. */
  default void meet(Visit visit, TickContext context) {}

  /** Where it is, unrotated. */
  Box box();

  /** Whether it is a living enemy, and overlaps an area. Enemies have no colliders to be found by. */
  default boolean isEnemyIn(Box area) {
    return false;
  }

  /** The shapes with which it blocks bodies on this tick. By default it blocks nothing. */
  default List<Collider> colliders() {
    return List.of();
  }

  /** How to draw it, or null if there is nothing to see. */
  @Nullable
  Prop prop();
}
