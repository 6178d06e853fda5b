package foothold.engine.player;

import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Phrase;
import foothold.engine.trace.Trace;

/** Counts the coins of a level, and those that have been collected. */
public final class CoinCount {
  public static final Overlay BAR =
      Overlay.inWorld("coins", "Coins", "How many of the level's coins have been collected.");

  private int inLevel;
  private int collected;

  /** Each coin calls this as the level begins. */
  public void expect() {
    inLevel++;
  }

  public void collect() {
    collected++;
  }

  public int inLevel() {
    return inLevel;
  }

  public int collected() {
    return collected;
  }

  void draw(Trace trace) {
    if (inLevel > 0) {
      trace.draw(
          BAR,
          new Mark.Gauge(
              Ink.ACCENT,
              Phrase.of("coins {} of {}", collected, inLevel),
              (double) collected / inLevel));
    }
  }
}
