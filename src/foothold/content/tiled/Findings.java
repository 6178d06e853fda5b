package foothold.content.tiled;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts what is dropped or doubtful while a map is read, by reason and then by name. */
final class Findings {
  private final Map<Loss, Map<String, Integer>> losses = new EnumMap<>(Loss.class);
  private final Map<Doubt, Map<String, Integer>> doubts = new EnumMap<>(Doubt.class);

  void add(Loss loss, String name, int count) {
    losses.computeIfAbsent(loss, first -> new LinkedHashMap<>()).merge(name, count, Integer::sum);
  }

  void add(Doubt doubt, String name, int count) {
    doubts.computeIfAbsent(doubt, first -> new LinkedHashMap<>()).merge(name, count, Integer::sum);
  }

  /** Each of the {@code warnings} is a doubt about the whole map. */
  Report report(Collection<String> warnings) {
    List<Finding> dropped = new ArrayList<>();
    losses.forEach((loss, counts) -> dropped.add(finding(loss.sentence, counts)));
    List<Finding> doubtful = new ArrayList<>();
    warnings.forEach(warning -> doubtful.add(new Finding(sentence(warning), List.of())));
    doubts.forEach((doubt, counts) -> doubtful.add(finding(doubt.sentence, counts)));
    return new Report(List.copyOf(dropped), List.copyOf(doubtful));
  }

  /** One that starts with a file and a line keeps the file's spelling. */
  private static String sentence(String warning) {
    boolean placed = warning.matches("(?s).*:\\d+:\\d+: .*");
    return (placed ? warning : Character.toUpperCase(warning.charAt(0)) + warning.substring(1))
        + ".";
  }

  private static Finding finding(String why, Map<String, Integer> counts) {
    return new Finding(
        why,
        counts.entrySet().stream()
            .map(entry -> new Finding.Part(entry.getKey(), entry.getValue()))
            .sorted(Comparator.comparingInt(Finding.Part::count).reversed())
            .toList());
  }
}
