import foothold.api.*;

/** A camera with a dead zone. */
public class Starter implements CameraAim {
  /** The point that the middle of the view should move toward. */
  @Override
  public Vector2 aim(Player player, Settings settings) {
    return player.position();
  }
}
