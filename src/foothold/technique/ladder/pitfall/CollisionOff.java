package foothold.technique.ladder.pitfall;

import foothold.api.LadderPass;

/** Gets through the ladder's top the quick way, by not colliding at all. */
public class CollisionOff implements LadderPass {
  // region ignores
  /** While climbing, collision skips each solid for which this is true. */
  @Override
  public boolean ignores(boolean isLadderTop) {
    return true;
  }
  // endregion
}
