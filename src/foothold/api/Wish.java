package foothold.api;

import java.util.OptionalDouble;

/** What the moves (running, jumping, ladders and the rest) want on one tick. */
public interface Wish {
  /** What is wanted along one axis. */
  interface Along {
    /** A speed to have at once, as for a jump or a dash. */
    OptionalDouble launch();

    /** A speed to work toward, as for running or climbing. */
    OptionalDouble target();

    /** How much the speed may change in a second, on the way to the target. */
    double acceleration();

    /** Gravity and the like, as a change of speed in a second. */
    double pull();
  }

  Along x();

  Along y();

  /** The pull along both axes. */
  default Vector2 pull() {
    return new Vector2(x().pull(), y().pull());
  }

  /** The velocity of whatever the player is riding. It is no part of the player's own. */
  Vector2 carry();

  /** A change of velocity from outside: a knock, or the speed kept on leaving a platform. */
  Vector2 kick();
}
