package foothold.engine.move.grapple;

import foothold.api.Vector2;
import foothold.engine.world.World;
import java.util.List;

/** Keeps a rope's bends up to date as its loose end goes from one place to another. */
@FunctionalInterface
public interface Wrapping {
  /**
   * A point that the rope is held at. The first is the hook.
   *
   * @param turn 1 if the rope goes clockwise round it, -1 if the other way, and 0 for the hook
   */
  record Bend(Vector2 at, int turn) {}

  void follow(List<Bend> bends, Vector2 from, Vector2 to, World world);
}
