package foothold.api;

/** Turns a step that runs into a surface into one that runs along it. */
public interface Slide {
  /**
   * Called with what is left of a step after a touch.
   *
   * @param normal points out of the surface, and has a length of 1
   * @param isWall false for a floor or a ceiling
   * @return the step to take in its place
   */
  Vector2 along(Vector2 step, Vector2 normal, boolean isWall);
}
