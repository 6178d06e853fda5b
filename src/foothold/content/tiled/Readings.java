package foothold.content.tiled;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** How each batch of a map is read, so far. */
final class Readings {
  private record Key(Layer layer, Marks marks) {
    static Key of(Reading reading) {
      return new Key(reading.batch().layer(), reading.batch().marks());
    }
  }

  private record Row(Layer layer, String name, Role role, String why) {}

  private final Map<Key, Reading> readings = new LinkedHashMap<>();

  Readings(List<Reading> first) {
    first.forEach(reading -> readings.put(Key.of(reading), reading));
  }

  List<Reading> all() {
    return List.copyOf(readings.values());
  }

  List<Reading> where(Predicate<Reading> wanted) {
    return readings.values().stream().filter(wanted).toList();
  }

  void change(List<Reading> some, Verdict verdict) {
    some.forEach(reading -> readings.put(Key.of(reading), reading.with(verdict)));
  }

  /** One for each row of the report. */
  List<Guess> guesses() {
    Map<Row, Integer> counts = new LinkedHashMap<>();
    for (Reading reading : readings.values()) {
      Row row = new Row(
          reading.batch().layer(),
          reading.name(),
          reading.role(),
          reading.verdict().why());
      counts.merge(row, reading.batch().count(), Integer::sum);
    }
    List<Guess> guesses = new ArrayList<>();
    counts.forEach(
        (row, count) -> guesses.add(new Guess(row.name(), count, row.role(), row.why())));
    return guesses;
  }

  /** Hands over each piece that has a part to play, and how it is read. */
  void eachPiece(List<Layer> layers, BiConsumer<Piece, Reading> visitor) {
    layers.forEach(layer -> layer.pieces().accept(piece -> {
      Reading reading = Objects.requireNonNull(readings.get(new Key(layer, piece.marks())));
      if (reading.role() != Role.IGNORED) {
        visitor.accept(piece, reading);
      }
    }));
  }
}
