package foothold.engine.player;

import foothold.api.Vector2;
import foothold.engine.move.grapple.Rope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The hook and its chain, as they are to be drawn.
 *
 * @param points from the hook, through each bend; the player's end is left to the drawing
 * @param slack how much longer the chain is than the way it takes
 */
public record Chain(List<Vector2> points, double slack) {
  static @Nullable Chain of(Player player) {
    Rope rope = player.grapple().rope();
    Vector2 hook = player.grapple().hook();
    if (hook == null || !player.life().isAlive()) {
      return null;
    }
    return rope == null
        ? new Chain(List.of(hook), 0)
        : new Chain(
            rope.path().points().subList(0, rope.bends() + 1),
            Math.max(0, rope.length() - rope.path().length()));
  }
}
