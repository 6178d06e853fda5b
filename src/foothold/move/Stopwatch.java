package foothold.move;

import foothold.trace.Overlay;
import foothold.trace.SourceRef;
import foothold.trace.Trace;

/** Counts whole ticks since something happened. Counting seconds in a float can run a tick long. */
public final class Stopwatch {
  // region stopwatch
  private static final int NEVER = Integer.MAX_VALUE;

  private int ticks = NEVER;

  /** It happened on this tick. */
  public void start() {
    ticks = 0;
  }

  /** As if it had never happened. */
  public void clear() {
    ticks = NEVER;
  }

  public void tick() {
    if (isRunning()) {
      ticks++;
    }
  }

  public boolean isRunning() {
    return ticks != NEVER;
  }

  public boolean within(int limit) {
    return ticks <= limit;
  }

  // endregion

  public int ticks() {
    return ticks;
  }

  /** {@code reader} is the code that decides something by this count. */
  public void explain(String event, SourceRef reader, Trace trace) {
    if (trace.isOn() && isRunning()) {
      trace.aside(Overlay.TIMERS, reader, "since {}: {} ticks", event, ticks);
    }
  }
}
