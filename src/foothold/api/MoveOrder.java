package foothold.api;

/** The order in which a body is pushed, is carried, and takes its own step. */
public interface MoveOrder {
  /** A body among moving platforms. Walls can cut any of its three moves short. */
  interface Rider {
    /** Gets out of the way of whatever has moved into it. Returns how far that took it. */
    Vector2 bePushed();

    /** Goes along with the platform that it stands on. */
    void follow(Vector2 carry);

    /** Takes its own step, and finds the ground. */
    void take(Vector2 own);
  }

  /** Called on every tick, after the platforms have moved. Both vectors are distances. */
  void move(Rider body, Vector2 carry, Vector2 own);
}
