package foothold.engine.simulation;

import foothold.engine.problem.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What a student's code said in one run: what it printed, and why it was stopped if it was. */
public final class Console {
  public static final int MOST_LINES = 2000;
  private static final int LONGEST_LINE = 300;

  public record Line(int tick, String text) {}

  /** {@code what} completes a sentence that begins "Your class". */
  public record Stop(int tick, Place place, String what) {
    public String sentence() {
      return "On tick " + tick + ", your class " + what + ".";
    }
  }

  private final List<Line> lines = new ArrayList<>();
  private boolean isLineOpen;
  private @Nullable Stop stop;

  void print(int tick, String text) {
    for (int from = 0; from < text.length() && lines.size() < MOST_LINES; ) {
      int end = text.indexOf('\n', from);
      String part = text.substring(from, end < 0 ? text.length() : end).replace("\r", "");
      boolean continues = isLineOpen && lines.get(lines.size() - 1).tick() == tick;
      String start = continues ? lines.remove(lines.size() - 1).text() : "";
      lines.add(new Line(tick, StringUtils.abbreviate(start + part, LONGEST_LINE)));
      isLineOpen = end < 0;
      from = end < 0 ? text.length() : end + 1;
    }
  }

  void stop(Stop reason) {
    stop = reason;
  }

  public List<Line> lines() {
    return List.copyOf(lines);
  }

  public Optional<Stop> stop() {
    return Optional.ofNullable(stop);
  }
}
