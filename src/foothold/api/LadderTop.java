package foothold.api;

/** Decides what happens as a climber reaches the top of a ladder. y grows downward. */
public interface LadderTop {
  /** A body on a ladder. */
  interface Climber {
    /** The y of its feet. */
    double feet();

    /** Its vertical velocity, which is negative while going up. */
    double vy();

    boolean hasRoomToMove(double dy);

    /** Puts it this much lower at once. */
    void moveBy(double dy);

    void setVy(double vy);
  }

  /**
   * Called on each tick of a climb. Returns whether the climb is over.
   *
   * @param top the y of the ladder's top
   * @param wanted the vertical velocity that the keys ask for
   */
  boolean arrives(Climber body, double top, double wanted, double dt);
}
