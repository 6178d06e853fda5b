package foothold.engine.tuning;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Decimals;
import foothold.engine.problem.Place;
import org.jspecify.annotations.Nullable;

/** A tunable number. A typed value may go beyond the slider, up to its unit's limit. */
public record Quantity(
    String key,
    int slot,
    String label,
    Unit unit,
    Range slider,
    Double standard,
    String help,
    @Nullable Link<Double> link)
    implements Tunable<Double> {

  public static Quantity of(
      String key, String label, Unit unit, double low, double high, double standard, String help) {
    return new Quantity(
        key, Slots.of(key), label, unit, new Range(low, high), standard, help, null);
  }

  public static Quantity linked(
      String key, String label, Unit unit, Range slider, String help, Link<Double> link) {
    return new Quantity(
        key, Slots.of(key), label, unit, slider, link.read().apply(Tuning.STANDARD), help, link);
  }

  /** The allowed value that is nearest to any number. */
  public Setting<Double> nearest(double value) {
    return set(unit.limit().clamp(isWhole() ? Math.rint(value) : value));
  }

  public boolean isWhole() {
    return unit == Unit.TICKS || unit == Unit.COUNT;
  }

  @Override
  public Setting<Double> read(Object written, Place place) {
    if (!(written instanceof Number number)) {
      throw new BadInput(
          place,
          key + " needs a number; did you mean something like " + text(standard)
              + ", without quotes?");
    }
    double value = unit.limit().check(number.doubleValue(), key, place);
    if (isWhole() && value != Math.rint(value)) {
      throw new BadInput(
          place, key + " needs a whole number; did you mean " + Math.round(value) + "?");
    }
    return set(value);
  }

  @Override
  public String text(Double value) {
    return Decimals.text(value);
  }
}
