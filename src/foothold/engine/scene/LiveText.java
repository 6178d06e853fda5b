package foothold.engine.scene;

import foothold.engine.expression.Formula;
import foothold.engine.expression.Values;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.List;
import java.util.stream.Collectors;

/** Words with values among them, as in "the feet are {player.y - 5} below the top". */
public record LiveText(List<Part> parts) {
  /** Some words, or one value. */
  public interface Part {
    String text(Values row, Tuning tuning);
  }

  public static Part words(String words) {
    return (row, tuning) -> words;
  }

  public static Part valueOf(Formula formula) {
    return (row, tuning) -> formula.describe(row);
  }

  public static Part valueOf(Tunable<?> tunable) {
    return (row, tuning) -> tuning.setting(tunable).label();
  }

  public String text(Values row, Tuning tuning) {
    return parts.stream().map(part -> part.text(row, tuning)).collect(Collectors.joining());
  }
}
