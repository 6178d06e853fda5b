package foothold.engine.input;

import foothold.api.Vector2;
import foothold.engine.problem.Decimals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Writes input as the lines that {@link InputScript} reads, with nothing rounded. */
public final class InputWriter {
  private record Line(int first, int last, String what) {}

  private InputWriter() {}

  public static String write(InputTape tape, int lastTick) {
    List<Line> lines = new ArrayList<>();
    Map<String, Integer> since = new LinkedHashMap<>();
    for (int tick = 1; tick <= lastTick + 1; tick++) {
      List<String> now = tick > lastTick ? List.of() : words(tape.at(tick));
      for (String ended :
          since.keySet().stream().filter(word -> !now.contains(word)).toList()) {
        lines.add(new Line(Objects.requireNonNull(since.remove(ended)), tick - 1, ended));
      }
      for (String word : now) {
        since.putIfAbsent(word, tick);
      }
    }
    return lines.stream()
        .sorted(Comparator.comparingInt(Line::first))
        .map(line -> line.first() + (line.last() > line.first() ? "-" + line.last() : "") + " "
            + line.what() + "\n")
        .collect(Collectors.joining());
  }

  private static List<String> words(Input input) {
    List<String> words = new ArrayList<>(input.held().stream().map(Button::word).toList());
    if (!input.aim().isZero()) {
      words.add("aim=" + pair(input.aim()));
    }
    if (!input.stick().isZero()) {
      words.add("stick=" + pair(input.stick()));
    }
    return words;
  }

  private static String pair(Vector2 vector) {
    return Decimals.exactly(vector.x()) + "," + Decimals.exactly(vector.y());
  }
}
