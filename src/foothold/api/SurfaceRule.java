package foothold.api;

import java.util.List;

/** Decides how the ground feels when the feet are on more than one tile. */
public interface SurfaceRule {
  /** There is a patch for each tile under the feet, and none in the air. */
  Surface underfoot(List<Surface.Patch> patches);
}
