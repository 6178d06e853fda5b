package foothold.content.homework;

import foothold.content.files.Spreadsheet;
import foothold.engine.problem.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Where each course platform's export has its students and their marks. */
@SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
enum GradebookLayout {
  /** The grading worksheet of one assignment. */
  MOODLE("identifier", List.of("full name"), "(?i)grade"),
  CANVAS("id", List.of("student", "firstname", "lastname"), ".* \\(\\d+\\)"),
  /** A column of "up to" some points is a total that Blackboard works out itself. */
  BLACKBOARD(
      "username", List.of("first name", "last name"), "(?!.*\\[Total Pts: up to ).*\\|\\s*\\d+");

  private static final Pattern MOODLE_ID = Pattern.compile("\\D*(\\d+)");
  private static final Pattern BLACKBOARD_POINTS = Pattern.compile("\\[Total Pts: ([\\d.,]+)");

  private final String idHeading;
  private final List<String> nameHeadings;
  private final Pattern marksHeading;

  GradebookLayout(String idHeading, List<String> nameHeadings, String marksHeading) {
    this.idHeading = idHeading;
    this.nameHeadings = nameHeadings;
    this.marksHeading = Pattern.compile(marksHeading);
  }

  static Optional<GradebookLayout> headedBy(Spreadsheet.Row row) {
    return Stream.of(values())
        .filter(layout -> column(row, layout.idHeading) >= 0)
        .filter(layout -> layout != CANVAS
            || layout.nameHeadings.stream().anyMatch(name -> column(row, name) >= 0))
        .findFirst();
  }

  /** The number of the column with this heading, or -1. */
  static int column(Spreadsheet.Row heading, String name) {
    return IntStream.range(0, heading.cells().size())
        .filter(column -> heading.cell(column).equalsIgnoreCase(name))
        .findFirst()
        .orElse(-1);
  }

  /** Moodle translates its headings, but keeps their order: the id, the name, and the maximum just after the mark. */
  private boolean isTranslated(Spreadsheet.Row heading) {
    return column(heading, idHeading) < 0;
  }

  /** Canvas has one such row, above its students. */
  static boolean givesMaximums(Spreadsheet.Row row) {
    return column(row, "points possible") >= 0;
  }

  /** Whether a column says who a student is, or is worked out by the platform. */
  boolean isReserved(Spreadsheet.Row heading, List<Spreadsheet.Row> rows, int column) {
    String name = Spelling.fold(heading.cell(column));
    return column == idColumn(heading)
        || nameHeadings.contains(name)
        || name.matches(
            "sis .*id|integration id|student id|section|email address|maximum grade|.*\\[total pts: up to .*")
        || rows.stream()
            .anyMatch(row -> givesMaximums(row) && row.cell(column).equals("(read only)"));
  }

  int idColumn(Spreadsheet.Row heading) {
    return Math.max(0, column(heading, idHeading));
  }

  /** The student's id as a download has it, or empty if the row is not a student's. */
  String id(Spreadsheet.Row heading, Spreadsheet.Row row) {
    String cell = row.cell(idColumn(heading));
    Matcher participant = MOODLE_ID.matcher(cell);
    return this == MOODLE && participant.matches() ? participant.group(1) : cell;
  }

  String name(Spreadsheet.Row heading, Spreadsheet.Row row) {
    if (isTranslated(heading)) {
      return heading.cells().size() > 2 ? row.cell(1) : "";
    }
    return StringUtils.normalizeSpace(nameHeadings.stream()
        .map(name -> row.cell(column(heading, name)))
        .collect(Collectors.joining(" ")));
  }

  boolean holdsMarks(String heading) {
    return marksHeading.matcher(heading).matches();
  }

  /** What the platform thinks that a column is out of, as written. {@code rows} are those below the heading. */
  Optional<String> maximum(Spreadsheet.Row heading, List<Spreadsheet.Row> rows, int column) {
    Stream<String> written = switch (this) {
      case MOODLE ->
        rows.stream()
            .map(row ->
                row.cell(isTranslated(heading) ? column + 1 : column(heading, "maximum grade")));
      case CANVAS ->
        rows.stream().filter(GradebookLayout::givesMaximums).map(row -> row.cell(column));
      case BLACKBOARD ->
        BLACKBOARD_POINTS.matcher(heading.cell(column)).results().map(found -> found.group(1));
    };
    return written
        .filter(number -> number.matches("\\d+([.,]\\d{1,2})?|\\d+\\.\\d+"))
        .findFirst();
  }
}
