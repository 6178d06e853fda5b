package foothold.technique.hazards;

import java.util.OptionalInt;

/** Ignores every hit for a moment after one has counted. */
public class SafeTime {
  // region hurt
  private static final int LONG_AGO = 1_000_000;

  private int ticksSinceHit = LONG_AGO;

  /** Call once on every tick. */
  public void tick() {
    ticksSinceHit = Math.min(LONG_AGO, ticksSinceHit + 1);
  }

  /**
   * Every hazard calls this on each tick that it touches the player, and
   * takes health only if it returns true. 45 is a good number of safe ticks.
   */
  public boolean takeHit(int safeTicks) {
    if (isSafe(safeTicks)) {
      return false;
    }
    ticksSinceHit = 0;
    return true;
  }

  /** While this is true, draw the player faint or blinking. */
  public boolean isSafe(int safeTicks) {
    return ticksSinceHit <= safeTicks;
  }
  // endregion

  public OptionalInt ticksSinceHit() {
    if (ticksSinceHit == LONG_AGO) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(ticksSinceHit);
  }
}
