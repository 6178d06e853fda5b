package foothold.api;

/** Chooses the point that a camera would like to have in the middle of its view. */
public interface CameraAim {
  /**
   * What a camera knows of the player.
   *
   * @param position the middle of the player's body
   * @param facing -1 for left and 1 for right
   */
  record Player(Vector2 position, int facing, boolean onGround) {}

  /**
   * How the camera is tuned.
   *
   * @param deadZone the width and height of the box in which the player can move freely
   * @param lookAhead how far in front of the player to aim
   * @param snapToPlatforms whether to level up with a player who is standing
   */
  record Settings(Vector2 deadZone, double lookAhead, boolean snapToPlatforms) {}

  /** Called once for each frame of the camera. */
  Vector2 aim(Player player, Settings settings);
}
