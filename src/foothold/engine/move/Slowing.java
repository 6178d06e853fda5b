package foothold.engine.move;

import foothold.engine.body.TickContext;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Unit;

/** A way of losing speed while no key is held. */
@FunctionalInterface
public interface Slowing {
  Quantity KEPT = Quantity.of(
      "run.kept",
      "Kept each tick",
      Unit.SHARE,
      0.5,
      1,
      0.85,
      "The share of its speed that the player keeps on each tick, when slowing multiplies.");
  Quantity STOP_SPEED = Quantity.of(
      "run.stop_speed",
      "Stop threshold",
      Unit.SPEED,
      0,
      3,
      0.5,
      "When slowing multiplies, a speed under this becomes 0.");

  // region linear
  /** Loses the same amount on every tick, and so reaches 0. */
  Slowing LINEAR = (speed, braking, step) -> braking;
  // endregion

  // region multiply
  /** Loses a share of what is left, and all of it once that is too little to see. */
  Slowing MULTIPLY = (speed, braking, step) -> {
    double next = speed * step.get(KEPT);
    if (next < step.get(STOP_SPEED)) {
      next = 0;
    }
    return (speed - next) / step.dt();
  };
  // endregion

  /** How much speed is lost per second on this tick. {@code speed} is never negative. */
  double rate(double speed, double braking, TickContext context);
}
