package foothold.engine.move.pitfall;

import foothold.engine.body.TickContext;
import foothold.engine.move.Slowing;

/** A share of something is never nothing. */
public final class NeverStops implements Slowing {
  // region never
  @Override
  public double rate(double speed, double braking, TickContext context) {
    double next = speed * context.get(KEPT);
    return (speed - next) / context.dt();
  }
  // endregion
}
