package foothold.engine.tuning;

import foothold.engine.problem.Decimals;
import java.util.List;

/** A tunable together with a value for it. */
public record Setting<T>(Tunable<T> tunable, T value) {
  /** What has to be stored for this to hold, starting from a tuning. */
  public List<Setting<?>> stored(Tuning tuning) {
    Link<T> link = tunable.link();
    return link == null ? List.of(this) : link.write().apply(tuning, value);
  }

  /** The value as text, with nothing rounded. */
  public String exactly() {
    return value instanceof Double number ? Decimals.exactly(number) : tunable.text(value);
  }

  /** The value, as the window shows it. */
  public String label() {
    if (value instanceof Choice.Option<?> option) {
      return option.label();
    }
    return value instanceof Double number ? Decimals.text(number, 2) : tunable.text(value);
  }

  @Override
  public String toString() {
    return tunable.key() + " = " + tunable.text(value);
  }
}
