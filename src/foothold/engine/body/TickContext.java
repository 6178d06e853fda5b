package foothold.engine.body;

import foothold.engine.event.EventQueue;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;

/** What every part of the engine is handed for one tick. {@code dt} is its length in seconds. */
public record TickContext(double dt, Tuning tuning, Trace trace, EventQueue events) {
  public static final int TICKS_PER_SECOND = 60;
  public static final double TICK = 1.0 / TICKS_PER_SECOND;

  /** A tick that begins with no events. */
  public TickContext(double dt, Tuning tuning, Trace trace) {
    this(dt, tuning, trace, new EventQueue());
  }

  public <T> T get(Tunable<T> tunable) {
    return tuning.get(tunable);
  }
}
