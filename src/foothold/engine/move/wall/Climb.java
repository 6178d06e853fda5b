package foothold.engine.move.wall;

import foothold.api.Vector2;
import foothold.engine.controller.Intent;
import foothold.engine.move.MoveContext;

/** A way of getting from beside a ledge to on top of it. */
public interface Climb {
  /** Plays one tick, the first being 1. Returns whether there is more to come. */
  boolean step(MoveContext now, Intent intent, Vector2 from, Vector2 to, int tick);

  String clip();
}
