package foothold.api;

/** A way of getting from beside a ledge to on top of it. */
public interface Mantling {
  /** A body that is climbing onto a ledge. */
  interface Climber {
    /** The middle of its feet. */
    Vector2 feet();

    /** Sets the velocity that would take the feet there in one tick. Walls can still stop them. */
    void steerTo(Vector2 feet);

    /** Puts the feet there at once. */
    void place(Vector2 feet);

    /** Whether the climbing animation has just finished. */
    boolean clipEnded();
  }

  /** Plays one tick of the climb, the first being 1. Returns whether there is more to come. */
  boolean step(Climber body, Vector2 from, Vector2 to, int tick);
}
