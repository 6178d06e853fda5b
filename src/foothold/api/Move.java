package foothold.api;

/**
 * A move of your own, such as a glide or a ground pound. It sees the keys and the contacts, and asks
 * for speeds. It never moves the body itself, so it works under every controller.
 */
public interface Move {
  /** The keys of the game. */
  enum Key {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    JUMP,
    DASH,
    GRAPPLE,
    USE
  }

  /** The player, as a tick begins. */
  interface Player {
    boolean isHeld(Key key);

    /** True only on the tick that the key goes down. */
    boolean wasPressed(Key key);

    /** Whether that side of the body is blocked. {@code BOTTOM} means standing on something. */
    boolean touches(Side side);

    /** In tiles a second. y grows downward, so it is positive while falling. */
    Vector2 velocity();

    /** -1 for left and 1 for right. */
    int facing();
  }

  /** What a move can ask for. Each request lasts for one tick. */
  interface Speeds {
    /** Starts the tick at this speed, as a jump does. Gravity and running then act on it as usual. */
    void launch(Axis axis, double speed);

    /** Goes at exactly this speed for the whole tick, with no gravity or running along that axis. */
    void hold(Axis axis, double speed);

    /** Adds a pull like that of gravity, as a change of speed in a second. */
    void accelerate(Vector2 pull);
  }

  /**
   * Called on each tick, after running, jumping and gravity have made their requests. It is not called
   * while another move has the body, as on a ladder or in a dash.
   */
  void step(Player player, Speeds speeds);
}
