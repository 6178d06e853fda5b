package foothold.engine.tuning;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Decimals;
import foothold.engine.problem.Place;
import foothold.engine.util.Numbers;

/** The numbers from {@code low} to {@code high}, both included. */
public record Range(double low, double high) {
  public boolean contains(double value) {
    return value >= low && value <= high;
  }

  public double clamp(double value) {
    return Numbers.clamp(value, low, high);
  }

  /** Refuses a number outside the range, naming the nearest that would do. */
  public double check(double value, String what, Place place) {
    if (!Double.isFinite(value)) {
      throw new BadInput(
          place, what + " must be a finite number; did you mean one from " + this + "?");
    }
    if (!contains(value)) {
      throw new BadInput(
          place,
          what + " is past its limit, which is " + this + "; did you mean "
              + Decimals.text(clamp(value)) + "?");
    }
    return value;
  }

  @Override
  public String toString() {
    return Decimals.text(low) + " to " + Decimals.text(high);
  }
}
