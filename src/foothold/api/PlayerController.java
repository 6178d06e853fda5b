package foothold.api;

/**
 * Turns what the moves want into movement. Each lane, each life and each replay gets a new one, made
 * by its constructor with no arguments. Keep its state in fields, and use no statics, clock or
 * chance: rewinding works by playing it all again.
 */
public interface PlayerController {
  /**
   * Moves the body for one tick.
   *
   * @param velocity what the last tick returned
   * @param dt the length of the tick, in seconds
   * @return the player's own velocity after the tick
   */
  Vector2 step(Vector2 velocity, Wish wish, Mover body, double dt);
}
