package foothold.api;

/** Moves a point part of the way toward a goal, so that it never starts or stops with a jerk. */
public interface Smoothing {
  /**
   * Returns where the point is after one frame.
   *
   * @param rate how quickly it closes in; 5 is gentle, and 30 is almost at once
   * @param dt the length of the frame, in seconds
   */
  Vector2 next(Vector2 at, Vector2 goal, double rate, double dt);
}
