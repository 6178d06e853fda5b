package foothold.technique.camera;

import foothold.api.CameraAim;
import foothold.api.Vector2;

/** The simplest camera. Every small hop moves the whole picture. */
public class LockedAim implements CameraAim {
  // region lock
  @Override
  public Vector2 aim(Player player, Settings settings) {
    return player.position();
  }
  // endregion
}
