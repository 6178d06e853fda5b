package foothold.engine.trace;

import foothold.engine.problem.Decimals;
import java.util.List;

/** Text with {@code {}} for each value. It is put together only if somebody looks at it. */
public record Phrase(String pattern, List<Object> values) {
  public static Phrase of(String pattern, Object... values) {
    return new Phrase(pattern, List.of(values));
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Object value : values) {
      int slot = pattern.indexOf("{}", done);
      text.append(pattern, done, slot)
          .append(value instanceof Double number ? rounded(number) : value);
      done = slot + 2;
    }
    return text.append(pattern.substring(done)).toString().replace(" 1 ticks", " 1 tick");
  }

  /** Many faults are a few thousandths of a tile deep, so small numbers keep more digits. */
  private static String rounded(double number) {
    return Decimals.text(number, Math.abs(number) < 0.1 ? 4 : 2);
  }
}
