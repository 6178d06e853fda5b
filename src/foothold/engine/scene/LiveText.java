package foothold.engine.scene;

import foothold.engine.expression.Formula;
import foothold.engine.expression.Values;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.List;
import java.util.stream.Collectors;

/** Text with values in it, which change from tick to tick. */
public record LiveText(List<Part> parts) {
  public interface Part {
    /** {@code rows} are the run so far, and the last is the tick to describe. */
    String text(List<? extends Values> rows, Tuning tuning);
  }

  public static Part words(String words) {
    return (rows, tuning) -> words;
  }

  public static Part valueOf(Formula formula) {
    return (rows, tuning) -> formula.describe(rows.get(rows.size() - 1));
  }

  public static Part valueOf(Tunable<?> tunable) {
    return (rows, tuning) -> tuning.setting(tunable).label();
  }

  /** For how many ticks in a row a condition held, up to the tick before this one. */
  public static Part ticksWhile(Formula condition) {
    return (rows, tuning) -> {
      int count = 0;
      for (int tick = rows.size() - 2; tick >= 0 && condition.holds(rows.get(tick)); tick--) {
        count++;
      }
      return String.valueOf(count);
    };
  }

  public String text(List<? extends Values> rows, Tuning tuning) {
    return parts.stream().map(part -> part.text(rows, tuning)).collect(Collectors.joining());
  }
}
