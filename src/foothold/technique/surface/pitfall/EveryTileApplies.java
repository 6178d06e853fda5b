package foothold.technique.surface.pitfall;

import foothold.api.Surface;
import foothold.api.SurfaceRule;
import java.util.List;

/** Lets each tile that is touched have its effect, as callbacks would. */
public class EveryTileApplies implements SurfaceRule {
  // region underfoot
  /**
   * Call once a tick. A patch is one tile under the feet: its surface, and
   * the width of foot that is on it. A surface is a row of multipliers.
   */
  @Override
  public Surface underfoot(List<Surface.Patch> patches) {
    Surface result = Surface.NORMAL;
    for (Surface.Patch patch : patches) {
      Surface tile = patch.surface();
      result = new Surface(
          result.accel() * tile.accel(),
          result.decel() * tile.decel(),
          result.topSpeed() * tile.topSpeed(),
          result.jump() * tile.jump(),
          result.belt() + tile.belt());
    }
    return result;
  }
  // endregion
}
