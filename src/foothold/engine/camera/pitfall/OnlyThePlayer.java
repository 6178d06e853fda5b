package foothold.engine.camera.pitfall;

import foothold.api.Box;
import foothold.engine.camera.Attention;

/** The camera follows the player, and that is all that it was ever asked to do. */
public final class OnlyThePlayer implements Attention {
  // region never
  @Override
  public boolean isOffScreen(Box area, Box safe) {
    return false;
  }
  // endregion
}
