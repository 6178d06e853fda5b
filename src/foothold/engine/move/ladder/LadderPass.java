package foothold.engine.move.ladder;

import foothold.engine.controller.Intent;
import foothold.engine.move.MoveContext;
import foothold.engine.world.Collider;
import foothold.engine.world.Material;

/** A ladder's top is a floor, so something has to be let through in order to climb down. */
@FunctionalInterface
public interface LadderPass {
  // region landing
  /** The tops of ladders and nothing else, so that the ground at the bottom still stops the climb. */
  LadderPass LANDING = (now, intent) -> {
    for (Collider near : now.world().near(now.box().grown(1))) {
      if (now.world().materialOf(near) == Material.LADDER) {
        intent.ignore(near);
      }
    }
  };
  // endregion

  void open(MoveContext now, Intent intent);
}
