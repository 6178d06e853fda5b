package foothold.api;

/**
 * The thing that the player is riding, on one tick.
 *
 * @param velocity how fast it moves
 * @param belt the part of that which is only a travelator's surface
 * @param jolt how much its velocity has changed since the last tick
 * @param kept on stepping on or off, what to add to the player's own velocity
 * @param shed what the player does not keep of the old support's velocity
 */
public record Support(Vector2 velocity, double belt, Vector2 jolt, Vector2 kept, Vector2 shed) {
  public static final Support NONE =
      new Support(Vector2.ZERO, 0, Vector2.ZERO, Vector2.ZERO, Vector2.ZERO);
}
