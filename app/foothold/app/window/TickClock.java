package foothold.app.window;

import foothold.engine.body.TickContext;
import foothold.technique.loop.Accumulator;
import java.util.OptionalLong;

/** Turns the window's pulses into ticks. */
final class TickClock {
  private final Accumulator accumulator = new Accumulator();
  private OptionalLong lastPulse = OptionalLong.empty();

  /** How many ticks have come due since the last pulse. */
  int ticksDue(long nanoseconds, double speed) {
    double seconds = (nanoseconds - lastPulse.orElse(nanoseconds)) / 1e9;
    lastPulse = OptionalLong.of(nanoseconds);
    return accumulator.stepsDue(Math.max(0, seconds), TickContext.TICK / speed);
  }

  /** The time since the last pulse is not to be played. */
  void skipTo(long nanoseconds) {
    lastPulse = OptionalLong.of(nanoseconds);
  }

  /** How far it is toward the next tick, from 0 to 1. */
  double share() {
    return accumulator.share();
  }
}
