package foothold.content.homework;

import foothold.content.files.Csv;
import foothold.engine.problem.Decimals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The marks of a whole class. A file that cannot be read spoils only its own row. */
public final class Marks {
  private final Assignment assignment;
  private final List<Submission> rows;

  /** For each student who has one, the latest readable hand-in. One for another assignment is the last resort. */
  private final Map<String, Submission> counting = new LinkedHashMap<>();

  private final Suspicions suspicions;

  /** Files in a folder that are {@code leftOut} are the instructor's own. */
  public Marks(Assignment assignment, Path download, Predicate<Path> leftOut, CodeMarker marker) {
    this.assignment = assignment;
    List<Submission> all = new ArrayList<>();
    Map<String, String> receipts = new TreeMap<>();
    Download.read(download, leftOut, item -> {
      all.add(Submission.of(item, assignment, marker));
      if (Sender.isReceipt(item.path())) {
        receipts.put(item.path(), item.text());
      }
    });
    Map<String, Sender> senders = Sender.of(all.stream().map(Submission::path).toList(), receipts);
    all.replaceAll(each -> each.from(senders.getOrDefault(each.path(), Sender.UNKNOWN)));
    rows = withoutSpareReceipts(all);
    rows.stream()
        .filter(Submission::isReadable)
        .sorted(Comparator.comparing(Submission::isForThisAssignment)
            .thenComparing(Submission.OLDEST_FIRST))
        .forEach(each -> counting.put(each.student(), each));
    suspicions = new Suspicions(rows);
  }

  /** A receipt gets a row only when it is all that came of an attempt. */
  private static List<Submission> withoutSpareReceipts(List<Submission> all) {
    List<Sender> attempts = all.stream()
        .filter(each -> !Sender.isReceipt(each.path()))
        .map(Submission::sender)
        .toList();
    return all.stream()
        .filter(each -> !Sender.isReceipt(each.path()) || !attempts.contains(each.sender()))
        .toList();
  }

  /** A heading, and a line for each file. */
  public List<String> csv() {
    List<String> heading = new ArrayList<>(List.of("name", "file", "total"));
    assignment.columns().forEach(column -> heading.add(Csv.text(column.heading())));
    heading.addAll(List.of("misses", "identical", "problem", "student_id", "late", "counts"));
    return Stream.concat(Stream.of(heading), rows.stream().map(this::cells))
        .map(cells -> String.join(",", cells))
        .toList();
  }

  private List<String> cells(Submission row) {
    // A row that could not be marked has no marks, and not zeros.
    List<String> points =
        new ArrayList<>(Collections.nCopies(assignment.columns().size(), ""));
    StringJoiner misses = new StringJoiner(" | ");
    StringJoiner identical = new StringJoiner(" | ");
    for (int index = 0; index < row.results().size(); index++) {
      String heading = assignment.columns().get(index).heading();
      points.set(
          index, row.results().get(index).isMarked() ? Decimals.text(earned(row, index)) : "");
      if (!row.results().get(index).met()) {
        misses.add(heading + " -> " + row.results().get(index).why());
      }
      List<String> others = suspicions.withSameKeys(row, index);
      if (!others.isEmpty()) {
        identical.add(heading + " -> " + String.join(", ", others));
      }
    }
    List<String> cells = new ArrayList<>(List.of(
        Csv.text(row.name()),
        Csv.text(row.path()),
        row.isReadable() ? Decimals.text(total(row)) : ""));
    cells.addAll(points);
    Stream.of(
            misses.toString(),
            identical.toString(),
            problem(row),
            row.sender().id(),
            row.sender().late(),
            String.valueOf(counts(row)))
        .map(Csv::text)
        .forEach(cells::add);
    return cells;
  }

  private String problem(Submission row) {
    return (row.problem() + " " + suspicions.wrongOwner(row)).strip();
  }

  /** Two entries of a zip can be alike in every way, and still only one counts. */
  @SuppressWarnings("ReferenceEquality")
  private boolean counts(Submission row) {
    return counting.get(row.student()) == row;
  }

  private double earned(Submission row, int index) {
    return row.results().get(index).met() ? assignment.columns().get(index).points() : 0;
  }

  double total(Submission row) {
    return IntStream.range(0, row.results().size())
        .mapToDouble(index -> earned(row, index))
        .sum();
  }

  public boolean hasUnmarkedCode() {
    return rows.stream()
        .flatMap(row -> row.results().stream())
        .anyMatch(result -> !result.isMarked());
  }

  double mostPoints() {
    return assignment.points();
  }

  List<Submission> rows() {
    return rows;
  }

  /** The hand-ins whose marks go in a gradebook. */
  List<Submission> counting() {
    return counting.values().stream().filter(Submission::isForThisAssignment).toList();
  }

  /** What the instructor should look at, a line each. A stray file beside a sound hand-in is not worth one. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    for (Submission row : rows) {
      Submission counted = counting.get(row.student());
      if (!row.isReadable()
          && (counted == null || row.sender().order().compareTo(counted.sender().order()) > 0)) {
        notes.add(row.problem().replaceFirst("(?<!\\?)$", ".")
            + (counted == null ? "" : " So the earlier " + counted.path() + " counts."));
      } else if (row.isReadable() && !problem(row).isEmpty()) {
        notes.add(row.path() + ": " + problem(row));
      } else if (counts(row) && row.sender().hasName() && !row.sender().mayBe(row.name())) {
        notes.add(row.path() + ": " + row.sender().label() + " submitted this under the name "
            + row.name() + ".");
      }
      if (counted != null && total(row) > total(counted)) {
        notes.add(row.path() + ": " + row.name() + " has " + Decimals.text(total(row))
            + " here, but the later " + counted.path() + " counts, with "
            + Decimals.text(total(counted)) + ".");
      }
    }
    counting().stream()
        .flatMap(row -> row.strays().stream().distinct())
        .collect(Collectors.groupingBy(stray -> stray, TreeMap::new, Collectors.counting()))
        .forEach((stray, students) -> notes.add("The assignment has no challenge " + stray
            + ", so attempts at it earn nothing. Was it renamed? Students affected: " + students
            + "."));
    if (hasUnmarkedCode()) {
      notes.add(
          "The exercises have not been marked, and the totals leave them out. Add --run-code to run the students' code.");
    }
    long unreadable = rows.stream().filter(row -> !row.isReadable()).count();
    if (unreadable > 0) {
      notes.add(unreadable + " of " + rows.size() + " files could not be read as hand-ins.");
    }
    return notes;
  }
}
