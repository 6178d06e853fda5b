package foothold.technique.surface;

import foothold.api.Surface;
import foothold.api.SurfaceRule;
import java.util.List;

/** Lets one tile decide: the one with most of the feet on it. */
public class WidestDecides implements SurfaceRule {
  // region underfoot
  /**
   * Call once a tick. A patch is one tile under the feet: its surface, and
   * the width of foot that is on it. A surface is a row of multipliers.
   */
  @Override
  public Surface underfoot(List<Surface.Patch> patches) {
    Surface result = Surface.NORMAL;
    double widest = Double.NEGATIVE_INFINITY;
    for (Surface.Patch patch : patches) {
      if (patch.width() > widest) {
        widest = patch.width();
        result = patch.surface();
      }
    }
    return result;
  }
  // endregion
}
