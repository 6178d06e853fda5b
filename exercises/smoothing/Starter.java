import foothold.api.*;

/** Smoothing at any frame rate. */
public class Starter implements Smoothing {
  /** A Vector2 has plus(other), minus(other) and times(factor). */
  @Override
  public Vector2 next(Vector2 at, Vector2 goal, double rate, double dt) {
    return goal;
  }
}
