package foothold.technique.animation;

import foothold.api.PlayRule;

/** Leaves a clip to play on, for as long as it is the one that is wanted. */
public class RestartsOnChange implements PlayRule {
  // region restarts
  /**
   * Ask on every tick, with the name of the clip that is playing and that of
   * the one that should be. If true, start the wanted clip from frame 0.
   */
  @Override
  public boolean restarts(String playing, String wanted) {
    return !playing.equals(wanted);
  }
  // endregion
}
