package foothold.engine.move.surface;

import foothold.engine.trace.Trace;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Decides how the ground feels when the feet are on more than one tile. */
@FunctionalInterface
public interface SurfaceRule {
  // region widest
  /** One tile decides: the one with the most foot on it. */
  SurfaceRule WIDEST = (patches, trace) -> patches.isEmpty()
      ? Surface.NORMAL
      : Collections.max(patches, Comparator.comparingDouble(Surface.Patch::width))
          .surface();
  // endregion

  Surface underfoot(List<Surface.Patch> patches, Trace trace);
}
