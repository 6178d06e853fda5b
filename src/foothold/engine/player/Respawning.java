package foothold.engine.player;

import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.util.Lists;
import foothold.engine.world.Depenetration;
import foothold.engine.world.World;
import foothold.technique.collision.Sweep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds room for a player who is coming back, in a level that may have changed since the checkpoint. */
final class Respawning {
  /** How far from the checkpoint it may be put, in tiles. */
  private static final double FURTHEST = 8;

  private Respawning() {}

  /** The nearest room to the checkpoint, or failing that to the level's start. Null if there is none just now. */
  static @Nullable Vector2 feet(Vector2 checkpoint, Vector2 levelStart, Vector2 size, World world) {
    for (Vector2 wanted : List.of(checkpoint, levelStart)) {
      Box box = Box.standingOn(wanted, size);
      // Room under the floor, or outside the level's walls, would only lead to another death.
      Vector2 shift = Depenetration.shiftToFit(box, world, FURTHEST, spot -> hasFloor(spot, world));
      shift = shift == null ? Depenetration.shiftToFit(box, world) : shift;
      if (shift != null) {
        return wanted.plus(shift);
      }
    }
    return null;
  }

  private static boolean hasFloor(Box spot, World world) {
    Vector2 fall = new Vector2(0, Math.max(0, world.map().height() - spot.bottom()));
    return Lists.any(
        world.along(spot, fall),
        solid -> solid.stops(Side.BOTTOM)
            && Sweep.against(spot, fall.plus(new Vector2(0, 1)), solid.shape()).happens());
  }
}
