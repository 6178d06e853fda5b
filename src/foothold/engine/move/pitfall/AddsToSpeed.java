package foothold.engine.move.pitfall;

import foothold.engine.move.Launch;

/** An impulse, as an engine offers it. From rest it looks just like setting the speed. */
public final class AddsToSpeed implements Launch {
  // region add
  @Override
  public double speed(double current, double jump) {
    return current - jump;
  }
  // endregion
}
