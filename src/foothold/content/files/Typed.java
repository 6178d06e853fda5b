package foothold.content.files;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Names;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Text;
import foothold.engine.tuning.Tunable;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a tunable's value as somebody typed it, on the command line or into a field. */
public final class Typed {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d+)?");

  private Typed() {}

  /** Reads {@code KEY=VALUE}. */
  public static Setting<?> assignment(String text, List<Tunable<?>> tunables, Place place) {
    int equals = text.indexOf('=');
    if (equals < 0) {
      throw new BadInput(
          place, "'" + text + "' has no value; did you mean something like jump.speed=15?");
    }
    Tunable<?> tunable = Names.<Tunable<?>>find(
        tunables, Tunable::key, text.substring(0, equals).strip(), "tunable", place);
    return value(tunable, text.substring(equals + 1), place);
  }

  /** A comma and a point both serve as the decimal mark. */
  public static <T> Setting<T> value(Tunable<T> tunable, String text, Place place) {
    if (tunable instanceof Text) {
      return tunable.read(text, place);
    }
    String typed = Spelling.fold(text.strip()).replace('−', '-');
    if (NUMBER.matcher(typed).matches()) {
      return tunable.read(Double.parseDouble(typed.replace(',', '.')), place);
    }
    if (typed.equals("true") || typed.equals("false")) {
      return tunable.read(typed.equals("true"), place);
    }
    return tunable.read(typed.replaceAll("^[\"']|[\"']$", ""), place);
  }
}
