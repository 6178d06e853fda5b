package foothold.technique.camera.pitfall;

import foothold.api.Attention;
import foothold.api.Box;

/** The camera follows the player, and never looks at anything else. */
public class OnlyThePlayer implements Attention {
  // region off-screen
  /**
   * Whether the camera should go to look at something that fills area. safe
   * is the view without a tenth at each edge.
   */
  @Override
  public boolean isOffScreen(Box area, Box safe) {
    return false;
  }
  // endregion
}
