package foothold.app.viewmodel;

import foothold.app.live.Call;
import foothold.app.live.Recording;
import foothold.app.live.WatchedCode;
import foothold.content.lesson.Excerpt;
import foothold.content.lesson.Quote;
import foothold.engine.scene.Lane;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What one block of a lesson's code did, in the lanes and ticks of a recording. */
public record QuoteRuns(Quote quote, Recording recording) {
  /** A line is given no more values than this. Those that it worked out last are kept. */
  private static final int MOST_VALUES = 4;

  /** Stands for "whichever call ran the most lines". */
  public static final int FULLEST = -1;

  /** Whether a line of the block ran, and the values to write beside it. */
  public record LineRun(boolean ran, List<String> values) {
    static final LineRun IDLE = new LineRun(false, List.of());

    public String text() {
      return String.join(",  ", values);
    }
  }

  int firstTick() {
    return recording.ticks().min().orElse(0);
  }

  /** For each of {@code lines}, the longest text that stands beside it on any tick. */
  List<String> longestValues(List<Quote.Line> lines, String lane) {
    List<String> longest = new ArrayList<>(Collections.nCopies(lines.size(), ""));
    recording.ticks().forEach(tick -> {
      List<LineRun> marks = marks(lines, lane, tick, FULLEST);
      for (int line = 0; line < lines.size(); line++) {
        if (marks.get(line).text().length() > longest.get(line).length()) {
          longest.set(line, marks.get(line).text());
        }
      }
    });
    return longest;
  }

  private List<Excerpt> versions() {
    return Stream.concat(Stream.ofNullable(quote.pitfall()), Stream.of(quote.code()))
        .toList();
  }

  /** For each method that was called on a tick, its calls in order. */
  private Collection<List<Call>> callsByMethod(Excerpt version, String lane, int tick) {
    return recording.calls(lane, WatchedCode.of(version), tick).stream()
        .collect(Collectors.groupingBy(Call::method, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  /** How often the block's busiest method was called on a tick. */
  public int callCount(String lane, int tick) {
    return versions().stream()
        .flatMap(version -> callsByMethod(version, lane, tick).stream())
        .mapToInt(List::size)
        .max()
        .orElse(0);
  }

  public boolean everRunsIn(String lane) {
    return recording.ticks().anyMatch(tick -> callCount(lane, tick) > 0);
  }

  /** The lane to show until the reader picks one. For a pitfall, that is a lane that has it. */
  public LaneLabel likeliestLane(List<LaneLabel> lanes) {
    return versions().stream()
        .flatMap(version -> lanes.stream()
            .sorted(Comparator.comparing(
                lane -> quote.pitfall() == null && lane.role() != Lane.Role.FIX))
            .filter(lane -> recording
                .ticks()
                .anyMatch(tick -> !callsByMethod(version, lane.name(), tick).isEmpty())))
        .findFirst()
        .orElse(lanes.get(0));
  }

  /** The next tick on which other lines run than on this one. It goes round from the last tick to the first. */
  public OptionalInt nextChange(String lane, int tick) {
    Set<String> now = linesRun(lane, tick);
    return IntStream.concat(
            recording.ticks().filter(other -> other > tick),
            recording.ticks().filter(other -> other < tick))
        .filter(other -> !linesRun(lane, other).equals(now))
        .findFirst();
  }

  private Set<String> linesRun(String lane, int tick) {
    return versions().stream()
        .flatMap(version -> recording.calls(lane, WatchedCode.of(version), tick).stream()
            .flatMap(call -> call.lines().keySet().stream())
            .map(line -> version.source().file() + line))
        .collect(Collectors.toSet());
  }

  /** One for each of {@code lines}, which are the block's. {@code callNumber} counts from 0. */
  public List<LineRun> marks(List<Quote.Line> lines, String lane, int tick, int callNumber) {
    Map<Integer, LineRun> ofCode = marks(quote.code(), lane, tick, callNumber);
    Excerpt pitfall = quote.pitfall();
    Map<Integer, LineRun> ofPitfall =
        pitfall == null ? Map.of() : marks(pitfall, lane, tick, callNumber);

    return lines.stream()
        .map(line -> ofPitfall.getOrDefault(
            line.inPitfall(), ofCode.getOrDefault(line.inCode(), LineRun.IDLE)))
        .toList();
  }

  private Map<Integer, LineRun> marks(Excerpt version, String lane, int tick, int callNumber) {
    Map<Integer, LineRun> marks = new HashMap<>();
    for (List<Call> calls : callsByMethod(version, lane, tick)) {
      Call call = callNumber == FULLEST
          ? Collections.max(calls, Comparator.comparingInt(each -> each.lines().size()))
          : calls.get(Math.min(callNumber, calls.size() - 1));
      for (Excerpt.Line line : version.lines()) {
        Map<String, String> values = call.lines().get(line.number());
        // The compiler puts a method's last "return" on its closing brace.
        if (values != null && !line.text().strip().equals("}")) {
          marks.put(line.number(), new LineRun(true, worthShowing(values, line.text())));
        }
      }
      call.entries()
          .forEach(entry -> signatureOf(entry, version)
              .ifPresent(line -> marks.put(
                  line.number(),
                  new LineRun(true, written(entry.arguments().entrySet().stream())))));
    }
    return marks;
  }

  /** A class file does not say where a method is declared, only where its statements are. */
  private static Optional<Excerpt.Line> signatureOf(Call.Entry entry, Excerpt version) {
    return version.lines().stream()
        .filter(line ->
            line.number() < entry.firstLine() && line.text().contains(" " + entry.method() + "("))
        .filter(line -> !line.text().strip().matches("(/|\\*).*"))
        .reduce((earlier, later) -> later);
  }

  /** The compiler adds variables and calls of its own, and their names are not in the text. */
  private static List<String> worthShowing(Map<String, String> values, String text) {
    List<String> all = written(values.entrySet().stream()
        .filter(value -> value.getKey().equals(Call.RESULT)
            ? text.matches(".*\\breturn\\b.*") && !text.contains("return " + value.getValue() + ";")
            : text.contains(StringUtils.substringBefore(value.getKey(), "("))));
    return all.subList(Math.max(0, all.size() - MOST_VALUES), all.size());
  }

  private static List<String> written(Stream<Map.Entry<String, String>> values) {
    return values
        .map(value ->
            value.getKey() + (value.getKey().equals(Call.RESULT) ? " " : ": ") + value.getValue())
        .toList();
  }
}
