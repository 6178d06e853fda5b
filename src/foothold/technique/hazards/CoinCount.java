package foothold.technique.hazards;

// region coins
/** Coins add to this and the exit reads it, so neither knows of the other. */
public class CoinCount {
  private int inLevel;
  private int collected;

  /** Each coin calls this once, as the level begins. */
  public void expect() {
    inLevel++;
  }

  /** A coin calls this once, when the player first overlaps it. */
  public void collect() {
    collected++;
  }

  /** How many more an exit needs. It unlocks when this is 0. */
  public int missing(int wanted) {
    // It can never need more than the level has.
    return Math.max(0, Math.min(wanted, inLevel) - collected);
  }
  // endregion

  public int inLevel() {
    return inLevel;
  }

  public int collected() {
    return collected;
  }
}
