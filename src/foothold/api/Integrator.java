package foothold.api;

/** Turns a velocity that changes during a step into the distance that the step covers. */
public interface Integrator {
  /** {@code before} and {@code after} are the velocities at the two ends of a step of {@code dt} seconds. */
  Vector2 distance(Vector2 before, Vector2 after, double dt);
}
