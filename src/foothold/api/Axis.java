package foothold.api;

/** Lets one piece of code serve both the sideways and the vertical case. */
public enum Axis {
  X,
  Y;

  public Axis other() {
    return this == X ? Y : X;
  }

  /** A vector of the given signed length along this axis. */
  public Vector2 times(double length) {
    return Vector2.ZERO.with(this, length);
  }
}
