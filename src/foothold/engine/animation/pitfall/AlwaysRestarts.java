package foothold.engine.animation.pitfall;

import foothold.engine.animation.PlayRule;

/** "If running, play the run clip", where to play a clip means to start it. */
public final class AlwaysRestarts implements PlayRule {
  // region always
  @Override
  public boolean restarts(String playing, String wanted) {
    return true;
  }
  // endregion
}
