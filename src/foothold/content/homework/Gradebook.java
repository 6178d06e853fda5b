package foothold.content.homework;

import foothold.content.files.Spreadsheet;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Decimals;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A course platform's export of its gradebook, with one column to fill in by student id. */
public final class Gradebook {
  private static final Set<String> EXCUSED = Set.of("ex", "excused", "exempt", "n/a");

  private final Spreadsheet sheet;
  private final Spreadsheet.Row heading;
  private final GradebookLayout layout;
  private final List<Spreadsheet.Row> rows;
  private final int column;
  private final Optional<String> maximum;

  /** {@code columnName} may be left out if only one column can hold marks. */
  public Gradebook(Path export, @Nullable String columnName) {
    Predicate<Spreadsheet.Row> isKnown = row -> GradebookLayout.headedBy(row).isPresent();
    // In another language, a Moodle worksheet is known only by the column that the user names.
    Predicate<Spreadsheet.Row> isHeading =
        isKnown.or(row -> columnName != null && GradebookLayout.column(row, columnName) > 0);
    sheet = Spreadsheet.read(export, isHeading)
        .orElseThrow(
            () -> new BadInput(
                new Place(export.toString(), 1, 1),
                "no row has the headings of a gradebook: Identifier (Moodle's grading worksheet), Student and ID (Canvas), or Username (Blackboard);"
                    + " did you mean another file, or to name the column of a translated worksheet with --column?"));
    heading = sheet.rows().stream().filter(isHeading).findFirst().orElseThrow();
    layout = GradebookLayout.headedBy(heading).orElse(GradebookLayout.MOODLE);
    rows = sheet.rows().subList(heading.index() + 1, sheet.rows().size());
    column = marksColumn(columnName);
    maximum = layout.maximum(heading, rows, column);
  }

  private int marksColumn(@Nullable String name) {
    List<Integer> others = IntStream.range(0, heading.cells().size())
        .filter(each -> !layout.isReserved(heading, rows, each))
        .boxed()
        .toList();
    List<Integer> forMarks =
        others.stream().filter(each -> layout.holdsMarks(heading.cell(each))).toList();
    List<Integer> found = name == null
        ? forMarks
        : others.stream().filter(each -> isCalled(heading.cell(each), name)).toList();
    if (found.size() == 1) {
      return found.get(0);
    }
    String choices = (found.size() > 1 ? found : forMarks.isEmpty() ? others : forMarks)
        .stream().map(each -> "'" + heading.cell(each) + "'").collect(Collectors.joining(", "));
    String cause = name == null
        ? "it is not clear which column is for these marks"
        : (found.isEmpty() ? "no column for marks is" : "several columns are") + " called '" + name
            + "'";
    throw new BadInput(
        heading.place(), cause + "; did you mean --column with one of " + choices + "?");
  }

  /** With or without the number and the points that platforms put after a title. */
  private static boolean isCalled(String heading, String name) {
    String title = heading.replaceFirst("\\s*(\\(\\d+\\)|(\\[[^\\[]*]\\s*)?\\|\\s*\\d+)$", "");
    String wanted = Spelling.composed(StringUtils.normalizeSpace(name));
    return Stream.of(heading, title).map(Spelling::composed).anyMatch(wanted::equalsIgnoreCase);
  }

  /**
   * Fills in the marks, and returns what the instructor should know, a line each.
   *
   * @param scale whether full marks become the column's maximum, in place of the assignment's points
   */
  public List<String> fill(Marks marks, boolean scale) {
    List<String> notes = new ArrayList<>();
    double factor = factor(marks.mostPoints(), scale, notes);
    Map<String, Submission> counting = new LinkedHashMap<>();
    marks.counting().forEach(each -> counting.put(key(each.sender().id()), each));
    Set<String> submitted = marks.rows().stream()
        .map(each -> key(each.sender().id()))
        .collect(Collectors.toCollection(TreeSet::new));
    Set<String> listed = new TreeSet<>();
    for (Spreadsheet.Row row : rows) {
      String id = layout.id(heading, row);
      if (id.isEmpty()) {
        if (!layout.name(heading, row).isEmpty() && !GradebookLayout.givesMaximums(row)) {
          notes.add(
              row.place() + ": " + layout.name(heading, row) + " has no id, and so gets no mark.");
        }
        continue;
      }
      String student =
          row.place() + ": " + new Sender(id, layout.name(heading, row), "", "").label();
      if (!listed.add(key(id))) {
        notes.add(student + " is listed more than once.");
      }
      Submission handIn = counting.get(key(id));
      if (handIn == null) {
        notes.add(student
            + (submitted.contains(key(id))
                ? " submitted no readable hand-in for this assignment"
                : " submitted nothing")
            + "; the cell is left as it was.");
      } else {
        enter(row, marks.total(handIn) * factor).ifPresent(remark -> notes.add(student + remark));
      }
    }
    notes.addAll(unlisted(marks, listed));
    return notes;
  }

  private double factor(double points, boolean scale, List<String> notes) {
    Optional<Double> most = maximum.map(Gradebook::number);
    if (scale && (most.isEmpty() || points == 0)) {
      throw new BadInput(
          heading.place(),
          "'" + heading.cell(column)
              + "' has no maximum in this file to scale to; did you mean to give the challenges points that add up to it, and leave out --scale?");
    } else if (!scale && most.isPresent() && most.get() != points) {
      notes.add(heading.place() + ": '" + heading.cell(column) + "' is out of "
          + Decimals.text(most.get()) + ", but the marks are out of " + Decimals.text(points)
          + ". --scale would convert them.");
    }
    return scale ? most.orElseThrow() / points : 1;
  }

  /** Returns a remark if the cell had something else in it. */
  private Optional<String> enter(Spreadsheet.Row row, double mark) {
    if (row.cells().size() > heading.cells().size()
        && !String.join(
                "", row.cells().subList(heading.cells().size(), row.cells().size()))
            .isBlank()) {
      throw new BadInput(
          row.place(),
          "this row has more cells than the heading, so the mark could land in the wrong one; did you mean to export the file again?");
    }
    String old = row.cell(column);
    if (EXCUSED.contains(Spelling.fold(old))) {
      return Optional.of(" is marked " + old + ", which is left as it was.");
    }
    // Where semicolons part the cells, the decimal mark is usually a comma.
    boolean comma = maximum
        .filter(most -> !most.matches("\\d+"))
        .map(most -> most.contains(","))
        .orElse(sheet.delimiter() == ';');
    String text = Decimals.text(mark, 2);
    sheet.set(row, column, comma ? text.replace('.', ',') : text);
    boolean hadOtherMark = old.matches("\\d+([.,]\\d+)?") && number(old) != number(text);
    return hadOtherMark
        ? Optional.of(" had " + old + ", and now has " + text + ".")
        : Optional.empty();
  }

  /** Those who submitted something but are not in the gradebook. If that is everyone, it is the wrong gradebook. */
  private List<String> unlisted(Marks marks, Set<String> listed) {
    Map<String, String> notes = new LinkedHashMap<>();
    List<Submission> countingFirst =
        Stream.concat(marks.counting().stream(), marks.rows().stream()).toList();
    for (Submission each : countingFirst) {
      String mark = each.isReadable()
          ? ", so the mark of " + Decimals.text(marks.total(each)) + " is not entered."
          : ".";
      if (each.sender().isKnown() && !listed.contains(key(each.sender().id()))) {
        notes.putIfAbsent(
            each.student(),
            each.path() + ": " + each.sender().label() + " is not in the gradebook" + mark);
      } else if (!each.sender().isKnown() && each.isReadable()) {
        notes.putIfAbsent(
            each.student(),
            each.path() + ": the path of " + each.name() + "'s file has no student id in it"
                + mark);
      }
    }
    if (!marks.counting().isEmpty()
        && countingFirst.stream()
            .noneMatch(each -> listed.contains(key(each.sender().id())))) {
      throw new BadInput(
          heading.place(),
          "nobody who handed in is in this gradebook ("
              + notes.values().iterator().next()
              + "); did you mean the export and the unrenamed download of one and the same course?");
    }
    return List.copyOf(notes.values());
  }

  /** A spreadsheet takes an id for a number, so it may drop zeros at its start, or add .0 to it. */
  private static String key(String id) {
    return Spelling.fold(id).replaceFirst("^0*(\\d+)(?:\\.0)?$", "$1");
  }

  private static double number(String written) {
    return Double.parseDouble(written.replace(',', '.'));
  }

  public Spreadsheet sheet() {
    return sheet;
  }
}
