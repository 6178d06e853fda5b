package foothold.content.tiled;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Names the rows of the report, and finds the rows that a user means by a name. */
final class RowNames {
  private RowNames() {}

  /** Batches with one title get a row each if they differ in a way that the user may want to overrule. */
  static List<Reading> given(List<Reading> readings) {
    Map<String, Set<String>> details = new LinkedHashMap<>();
    readings.forEach(reading -> details
        .computeIfAbsent(reading.batch().title(), title -> new LinkedHashSet<>())
        .add(detail(reading)));
    boolean severalStarts =
        readings.stream().filter(reading -> reading.role() == Role.START).count() > 1;
    return readings.stream()
        .map(reading -> {
          boolean shared =
              details.getOrDefault(reading.batch().title(), Set.of()).size() > 1
                  || (severalStarts
                      && reading.role() == Role.START
                      && hasUntoldName(reading.batch()));
          return new Reading(
              reading.batch(), name(reading, shared), reading.verdict(), reading.travel());
        })
        .toList();
  }

  private static String name(Reading reading, boolean shared) {
    Batch batch = reading.batch();
    String detail = detail(reading);
    if (!shared && !isUnknown(reading)) {
      return batch.title();
    }
    return batch.title()
        + (batch.own().isEmpty() ? ": " : ", ")
        + (detail.isEmpty() ? "the rest" : detail);
  }

  private static boolean isUnknown(Reading reading) {
    return reading.verdict().loss().filter(loss -> loss == Loss.UNKNOWN).isPresent();
  }

  private static boolean hasUntoldName(Batch batch) {
    return !batch.marks().name().isBlank()
        && batch.own().filter(own -> own.source() == Clue.Source.NAME).isEmpty();
  }

  private static String detail(Reading reading) {
    Marks marks = reading.batch().marks();
    if (isUnknown(reading)) {
      return marks.label();
    } else if (reading.role() == Role.START) {
      return hasUntoldName(reading.batch())
          ? "name " + marks.name()
          : reading.batch().layer().holdsTiles() || marks.id().isEmpty()
              ? ""
              : "object " + marks.id();
    } else if (reading.role() == Role.MOVING) {
      return "moving";
    } else if (reading.verdict().isRoute()) {
      return "routes";
    }
    return reading.verdict().isGround() && reading.batch().first().whole().isPoint()
        ? "points"
        : "";
  }

  /** A row's whole name is tried first, then the title that several rows share, and then a layer's name. */
  static List<Reading> meantBy(String name, List<Reading> readings, String file) {
    String wanted = Spelling.fold(name);
    return Stream.<Function<Reading, String>>of(
            Reading::name,
            reading -> reading.batch().title(),
            reading -> reading.batch().layer().name())
        .map(nameOf -> readings.stream()
            .filter(reading -> Spelling.fold(nameOf.apply(reading)).equals(wanted))
            .toList())
        .filter(meant -> !meant.isEmpty())
        .findFirst()
        .orElseThrow(() -> BadInput.unknown(
            Place.of(file),
            "layer",
            name,
            readings.stream().map(Reading::name).distinct().toList()));
  }
}
