package foothold.app.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** In each export below, @ stands where Ann's mark of 3 belongs, and % where Bo's mark of 1 does. */
class GradebookTest extends HomeworkFixture {
  private static final String MOODLE = """
      Identifier,"Full name",Status,Grade,"Maximum Grade","Feedback comments"
      "Participant 11","Lee, Zoë","Submitted",@,3.00,"two
      lines, ""quoted""\"
      "Participant 12","Bo Ng",Submitted,%,3.00,
      "Participant 13",Cher,"No submission",,3.00,
      """;
  private static final String CANVAS = """
      Student,ID,SIS User ID,Section,Quiz (7),"Week 1, gaps (8)",Current Score
      ,,,,,Manual Posting,
          Points Possible,,,,10.00,3.00,(read only)
      "Lee, Zoë",11,0012,A,9.00,@,90
      "Ng, Bo",12,0011,A,,%,
      Cher,13,,A,,,
      """;
  private static final String BLACKBOARD = """
      "Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 3 Score] |5"\t"Week 1 [Total Pts: 3 Score] |8"
      "Lee"\t"Zoë"\t"11"\t""\t"@"
      "Ng"\t"Bo"\t"12"\t""\t"%"
      "Cher"\t""\t"13"\t""\t""
      """;

  @BeforeEach
  void handInSome() {
    put("Zoë Lee_11_assignsubmission_file/work.json", worth(3, "Zoë"));
    put("ngbo_12_500_work.json", worth(1, "Bo"));
    put("Week 1_dioz_attempt_2026-03-01-09-00-00_work.json", worth(1, "Di"));
  }

  private Run fill(byte[] export, String... more) throws IOException {
    Path file = Files.write(folder.resolve("export.csv"), export);
    return Run.of(
        Stream.concat(Stream.of("grade", lesson, pile, "--gradebook", file), Stream.of(more))
            .toArray());
  }

  private Run fill(String export, String... more) throws IOException {
    return fill(export.replaceAll("[@%]", "").getBytes(StandardCharsets.UTF_8), more);
  }

  static Stream<Arguments> exports() {
    List<Arguments> all = new ArrayList<>();
    Map.of(MOODLE, "grade", CANVAS, "Week 1, gaps", BLACKBOARD, "week 1")
        .forEach((text, column) -> {
          all.add(Arguments.of(text, "UTF-8", column));
          all.add(Arguments.of("\uFEFF" + text.replace("\n", "\r\n"), "UTF-8", column));
          all.add(Arguments.of("\uFEFF" + text, "UTF-16LE", column));
          all.add(Arguments.of(text.stripTrailing(), "windows-1252", column));
          all.add(Arguments.of(
              "\n" + text + (text.contains("\t") ? "\n\t\t\n\n" : "\n,,,\n\n"), "UTF-8", column));
          all.add(Arguments.of(
              "sep=;\n" + text.replaceAll(",(?! [a-zA-Z\"]{2})|\t", ";"), "UTF-8", column));
        });
    return all.stream();
  }

  @ParameterizedTest
  @MethodSource("exports")
  void onlyTheMarksChangeAndWhoeverIsMissingIsNamed(String export, String encoding, String column)
      throws IOException {
    Path filled = folder.resolve("filled.csv");
    Run run = fill(
        export.replaceAll("[@%]", "").getBytes(Charset.forName(encoding)),
        "--column",
        column,
        "-o",
        filled.toString());
    run.fine();
    assertArrayEquals(
        export.replace("@", "3").replace("%", "1").getBytes(Charset.forName(encoding)),
        Files.readAllBytes(filled));
    assertTrue(
        run.err().contains("Cher (13) submitted nothing")
            && run.err().contains("dioz is not in the gradebook"),
        run.err());
    assertEquals(2, run.err().lines().count(), run.err());
  }

  @Test
  void theColumnHasToBeNamedOnlyIfThereAreSeveral() throws IOException {
    assertEquals(MOODLE.replace("@", "3").replace("%", "1"), fill(MOODLE).fine());
    fill(BLACKBOARD).fine();
    assertTrue(fill(CANVAS).refused().contains("one of 'Quiz (7)', 'Week 1, gaps (8)'"));
    assertTrue(fill(CANVAS, "--column", "Week 2")
        .refused()
        .contains("no column for marks is called 'Week 2'"));
    fill(CANVAS, "--column", "SIS User ID").refused();
    fill(CANVAS, "--column", "Current Score").refused();
  }

  @Test
  void anotherMaximumIsPointedOutAndCanBeScaledTo() throws IOException {
    String export = "Identifier;Grade;Maximum Grade\nParticipant 11;;100,00\nParticipant 12\n";
    assertTrue(fill(export).err().contains("out of 100, but the marks are out of 3"));
    assertEquals(
        "Identifier;Grade;Maximum Grade\nParticipant 11;100;100,00\nParticipant 12;33,33\n",
        fill(export, "--scale").fine());
  }

  @Test
  void anExcusedStudentStaysSoAndAChangedMarkIsNamed() throws IOException {
    Run run = fill(CANVAS.replace("@", "EX").replace("%", "2.00"), "--column", "Week 1, gaps (8)");
    assertEquals(CANVAS.replace("@", "EX").replace("%", "1"), run.fine());
    assertTrue(run.err().contains("Ng, Bo (12) had 2.00, and now has 1"), run.err());
  }

  @Test
  void aTranslatedWorksheetIsFilledByTheNameOfItsColumn() throws IOException {
    String export =
        "ID,Name,Bewertung,Bestwertung\nTeilnehmer/in11,Zoë,@,\"10,00\"\nTeilnehmer/in13,Cher,,\n";
    Run run = fill(export, "--column", "Bewertung", "--scale");
    assertEquals(export.replace("@", "10"), run.fine());
    assertTrue(run.err().contains("Cher (13)"), run.err());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "Name,Mark/Ann,|export.csv:1:1: no row has the headings",
        "Identifier,Grade/Participant 99,|nobody who handed in is in this gradebook",
        "Identifier,Grade/Participant 11,/\"Participant 12,|export.csv:3:1: the quotation marks",
        "Identifier,Name,Grade,Status/Participant 11,Lee, Ann,,Submitted|export.csv:2:1: this row has more cells"
      })
  void whatCannotBeFilledSafelyIsRefused(String export, String message) throws IOException {
    String said = fill(export.replace('/', '\n')).refused();
    assertTrue(said.contains(message), said);
  }

  @Test
  void aWorkbookIsRefusedByName() throws IOException {
    assertTrue(fill(zip("xl/workbook.xml", "<x/>")).refused().contains("save it as CSV"));
  }

  @Test
  void aHandInForAnotherAssignmentNeitherEarnsAZeroNorDisplacesAMark() throws IOException {
    put("ngbo_12_501_week2.json", worth(3, "Bo").replace("gap.toml", "ledge.toml"));
    put("cher_13_502_week2.json", worth(3, "Cher").replace("gap.toml", "ledge.toml"));
    Run run = fill(MOODLE);
    assertEquals(MOODLE.replace("@", "3").replace("%", "1"), run.fine());
    assertTrue(
        run.err().contains("Cher (13) submitted no readable hand-in for this assignment"),
        run.err());
  }
}
