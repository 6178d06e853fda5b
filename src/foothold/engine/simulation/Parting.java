package foothold.engine.simulation;

import foothold.api.Vector2;
import java.util.List;
import java.util.OptionalInt;

/** When do lanes that were given the same keys stop agreeing? */
public final class Parting {
  /** Closer than this looks like the same place. */
  public static final double APART = 0.1;

  private Parting() {}

  /** The first tick on which any lane is apart from the first, if there is one. */
  public static OptionalInt firstTick(List<LaneHistory> histories) {
    LaneHistory first = histories.get(0);
    for (int tick = 0; tick < first.rows().size() && histories.size() > 1; tick++) {
      Vector2 feet = first.feet(tick);
      for (LaneHistory other : histories) {
        if (other.feet(tick).minus(feet).length() > APART) {
          return OptionalInt.of(tick);
        }
      }
    }
    return OptionalInt.empty();
  }
}
