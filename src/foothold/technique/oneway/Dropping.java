package foothold.technique.oneway;

import foothold.api.Box;
import foothold.api.Solid;
import foothold.api.Solids;
import java.util.ArrayList;
import java.util.List;

/** Drops through one row of one-way platforms, and no further. */
public final class Dropping {
  private Dropping() {}

  // region drop
  /** Platforms whose tops differ by less than this are in one row. */
  public static final double LEVEL = 0.03;

  /** Ask when down and jump are pressed, with all that the feet are on. */
  public static boolean canBegin(List<? extends Solid> floors) {
    for (Solid floor : floors) {
      if (!floor.canBeDroppedThrough()) {
        return false; // one foot is on solid ground
      }
    }
    return !floors.isEmpty();
  }

  /**
   * On each tick of a drop, collision skips these. top is the y of the
   * platform that it began on. The drop is over once there are none, so it
   * needs no timer, and cannot run on through the next platform down.
   */
  public static List<Solid> ignored(Box body, double top, Solids level) {
    List<Solid> row = new ArrayList<>();
    for (Solid near : level.in(body.grown(LEVEL))) {
      boolean sameRow = Math.abs(near.box().top() - top) < LEVEL;
      if (sameRow && near.canBeDroppedThrough()) {
        row.add(near);
      }
    }
    return row;
  }
  // endregion
}
