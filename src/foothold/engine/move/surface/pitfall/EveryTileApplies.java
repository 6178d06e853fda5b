package foothold.engine.move.surface.pitfall;

import foothold.engine.move.surface.Surface;
import foothold.engine.move.surface.SurfaceRule;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import java.util.List;

/** Each tile that is touched does its thing to the player, as each would in a collision callback. */
public final class EveryTileApplies implements SurfaceRule {
  private static final SourceRef EVERY = SourceRef.in(EveryTileApplies.class, "every");

  // region every
  @Override
  public Surface underfoot(List<Surface.Patch> patches, Trace trace) {
    Surface sum = Surface.NORMAL;
    for (Surface.Patch patch : patches) {
      Surface tile = patch.surface();
      sum = new Surface(
          sum.accel() * tile.accel(),
          sum.decel() * tile.decel(),
          sum.topSpeed() * tile.topSpeed(),
          sum.jump() * tile.jump(),
          sum.belt() + tile.belt());
    }
    explain(patches, sum, trace);
    return sum;
  }
  // endregion

  private static void explain(List<Surface.Patch> patches, Surface sum, Trace trace) {
    if (patches.size() > 1 && !sum.equals(Surface.NORMAL)) {
      trace.because(
          EVERY,
          "{} tiles are underfoot, and all apply: the belt comes to {}",
          patches.size(),
          sum.belt());
    }
  }
}
