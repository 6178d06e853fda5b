package foothold.engine.camera.pitfall;

import foothold.engine.camera.Attention;
import foothold.engine.geometry.Box;

/** The camera follows the player, and that is all that it was ever asked to do. */
public final class OnlyThePlayer implements Attention {
  // region never
  @Override
  public boolean isOffScreen(Box area, Box safe) {
    return false;
  }
  // endregion
}
