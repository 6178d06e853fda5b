package foothold.engine.camera;

import foothold.api.Box;

/** Decides whether something that asks to be seen is already in view. */
@FunctionalInterface
public interface Attention {
  // region points
  /** Gadd's: a thing is a point, its middle. */
  Attention POINTS = (area, safe) -> !safe.contains(area.middle());
  // endregion

  // region areas
  /** A long bridge can have its middle in view and its end out of it. */
  Attention AREAS = (area, safe) -> !area.corners().stream().allMatch(safe::contains);
  // endregion

  /** {@code safe} is the view without a tenth at each edge. */
  boolean isOffScreen(Box area, Box safe);
}
