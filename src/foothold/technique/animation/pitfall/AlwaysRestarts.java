package foothold.technique.animation.pitfall;

import foothold.api.PlayRule;

/** "If running, play the run clip", where to play a clip means to start it. */
public class AlwaysRestarts implements PlayRule {
  // region restarts
  /**
   * Ask on every tick, with the name of the clip that is playing and that of
   * the one that should be. If true, start the wanted clip from frame 0.
   */
  @Override
  public boolean restarts(String playing, String wanted) {
    return true;
  }
  // endregion
}
