import foothold.api.*;

/** Sliding along a slope. */
public class Starter implements Slide {
  /**
   * normal points straight out of the surface, and has a length of 1. isWall
   * is true if it is too steep to stand on. A Vector2 has x(), y(), length()
   * and times(factor).
   */
  @Override
  public Vector2 along(Vector2 step, Vector2 normal, boolean isWall) {
    return step.minus(normal.times(step.dot(normal))); // this one creeps
  }
}
