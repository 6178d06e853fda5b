package foothold.engine.move.ladder.pitfall;

import foothold.engine.controller.Intent;
import foothold.engine.move.MoveContext;
import foothold.engine.move.ladder.LadderPass;

/** Gets through the ladder's top the quick way: no collision at all while climbing. */
public final class CollisionOff implements LadderPass {
  // region off
  @Override
  public void open(MoveContext now, Intent intent) {
    now.world().near(now.box().grown(1)).forEach(intent::ignore);
  }
  // endregion
}
