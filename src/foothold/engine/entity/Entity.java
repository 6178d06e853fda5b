package foothold.engine.entity;

import foothold.api.Box;
import foothold.engine.body.TickContext;
import foothold.engine.input.Controls;
import foothold.engine.player.Player;
import foothold.engine.save.SaveArchive;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something in a level with a life of its own. */
public interface Entity {
  /** What an entity can see after the player's turn. */
  record Visit(Player player, Controls controls, World world) {}

  /** Where it is, unrotated. */
  Box box();

  /** How it blocks on this tick, if it does. */
  default List<Collider> colliders() {
    return List.of();
  }

  /** Its look around on tick 0. */
  default void begin(Visit visit, TickContext context) {}

  /** Its second look on tick 0, when every entity has had its first. */
  default void settle(Visit visit, TickContext context) {}

  // region keep
  /** Hands over each value that play can change, and takes back what the archive gives. */
  default void keep(SaveArchive archive) {}
  // endregion

  /** Its turn before the player's. */
  default void move(TickContext context) {}

  /** Its turn after the player's. */
  default void meet(Visit visit, TickContext context) {}

  /** How to draw it, or null if there is nothing to see. */
  @Nullable
  Prop prop();
}
