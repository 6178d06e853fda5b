package foothold.api;

/** The player's box. It goes where it is told, as far as the level lets it. */
public interface Mover {
  /** The middle of its feet. */
  Vector2 position();

  /**
   * Goes along with a platform by {@code carried}, and then takes a step of its own. Both are
   * distances. Call it once on every tick, even to stay still.
   */
  void move(Vector2 carried, Vector2 step);

  /** Whether the latest move left it standing on something. */
  boolean onGround();

  boolean onCeiling();

  boolean onLeftWall();

  boolean onRightWall();

  /** What is left of a velocity after the latest move: any speed into a blocked side is lost. */
  default Vector2 stop(Vector2 velocity) {
    boolean wall = velocity.x() < 0 ? onLeftWall() : onRightWall();
    boolean floor = velocity.y() < 0 ? onCeiling() : onGround();
    return new Vector2(wall ? 0 : velocity.x(), floor ? 0 : velocity.y());
  }
}
