package game;

import foothold.api.Vector2;

/** The whole game, without its window. Lengths are in tiles, and y grows downward. */
public class Game {
  public static final double TICK = 1.0 / 60;

  /** How far below the level a fall becomes a death. */
  private static final double ABYSS = 4;

  final Level level;
  final Camera camera;
  Player player;
  private int ticksDead;

  public Game(Level level) {
    this.level = level;
    player = new Player(level, Tuning.START_VELOCITY, 1);
    camera = new Camera(level, player);
  }

  /** One tick. The camera comes after the player, or it would be a tick behind. */
  public void update(Keys keys, double dt) {
    if (isAlive()) {
      player.update(keys, dt);
    } else if (++ticksDead >= Tuning.RESPAWN_TICKS) {
      ticksDead = 0;
      player = new Player(level, Vector2.ZERO, player.facing());
    }
    camera.follow(player, dt);
    keys.endTick();
  }

  boolean isAlive() {
    return player.body.position().y() <= level.height() + ABYSS;
  }

  /** The middle of the player's feet. */
  public Vector2 feet() {
    return player.body.position();
  }

  public Vector2 middleOfView() {
    return camera.middle;
  }
}
