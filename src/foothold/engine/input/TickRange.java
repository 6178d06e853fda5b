package foothold.engine.input;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.tuning.Range;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ticks from {@code first} to {@code last}, both included. */
public record TickRange(int first, int last) {
  /** Ten minutes: the longest take. */
  public static final int MOST_TICKS = 36_000;

  /** A word processor turns the hyphen into a dash, so that is read too. */
  static final Pattern WRITTEN = Pattern.compile("(\\d+)(?:\\s*[-–]\\s*(\\d+))?");

  /** Reads {@code 35} or {@code 35-50}. */
  public static TickRange parse(String text, Place place) {
    Matcher match = WRITTEN.matcher(text.strip());
    if (!match.matches()) {
      throw new BadInput(
          place,
          "'" + text + "' is not a tick or a range; did you mean something like 35 or 35-50?");
    }
    int first = tick(match.group(1), place);
    int last = match.group(2) == null ? first : tick(match.group(2), place);
    if (last < first) {
      throw new BadInput(
          place, "this range runs backwards; did you mean " + last + "-" + first + "?");
    }
    return new TickRange(first, last);
  }

  private static int tick(String digits, Place place) {
    return (int) new Range(0, MOST_TICKS).check(Double.parseDouble(digits), "this tick", place);
  }

  @Override
  public String toString() {
    return first == last ? "tick " + first : "ticks " + first + "-" + last;
  }
}
