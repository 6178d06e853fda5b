package foothold.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.content.homework.Assignment;
import foothold.content.homework.HandIn;
import foothold.content.homework.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An instructor sets one built-in exercise and one of their own, and marks the code that comes back. */
class ExerciseHomeworkTest {
  private static final String BOOST = """
      public class Boost implements foothold.api.Move {
        public void step(Player player, Speeds speeds) {
          %s
        }
      }
      """;
  private static final String RIGHT = BOOST.formatted(
      "if (player.wasPressed(Key.USE)) speeds.launch(foothold.api.Axis.X, 20 * player.facing());");
  private static final String ONE_WAY_ONLY =
      BOOST.formatted("if (player.wasPressed(Key.USE)) speeds.launch(foothold.api.Axis.X, 20);");

  @TempDir
  Path folder;

  private Path lesson;
  private Path handIns;

  @BeforeEach
  void writeLesson() throws IOException {
    lesson = Files.createDirectory(folder.resolve("week"));
    handIns = Files.createDirectory(folder.resolve("in"));
    Files.writeString(
        lesson.resolve("README.md"),
        "# Week\n\n[Jump](jump.exercise.toml)\n\n[Boost](boost.exercise.toml)\n");
    Files.writeString(lesson.resolve("jump.exercise.toml"), "extends = 'take-off'\npoints = 2\n");
    Files.writeString(lesson.resolve("boost.exercise.toml"), """
        title = "A boost"
        interface = "Move"
        starter = "Starter.java"
        solution = "Secret.java"
        points = 5

        [[check]]
        scene = "left.toml" # a secret
        withheld = true

        [[check.expect]]
        ever = "player.vx < -15"
        why = "A secret reason."

        [[check]]
        scene = "right.toml"

        [[check.expect]]
        ever = "player.vx > 15"
        """);
    Files.writeString(lesson.resolve("Starter.java"), BOOST.formatted(""));
    Files.writeString(lesson.resolve("Secret.java"), RIGHT);
    for (String way : List.of("left", "right")) {
      Files.writeString(
          lesson.resolve(way + ".toml"),
          "map = '''\n....P....\n#########\n'''\ninputs = '5 " + way + " use'\n");
    }
  }

  private void handIn(String name, String jump, String boost) throws IOException {
    Files.writeString(
        handIns.resolve(name + ".json"),
        HandIn.write(
            name,
            "",
            List.of(),
            List.of(new HandIn.Answer("jump", jump), new HandIn.Answer("boost", boost))));
  }

  private static String takeOff(String body) {
    return "class Up implements foothold.api.TakeOff { public double launch(double vy, double speed) { "
        + body + " } }";
  }

  @Test
  void theStudentsCopyHasNoSolutionAndNoWithheldCheck() throws IOException {
    assertEquals("4 passed, 0 failed", Run.of("check", lesson).fine().strip());
    Path copy = folder.resolve("students");
    Run.of("assign", lesson, copy).fine();
    try (Stream<Path> files = Files.list(copy)) {
      assertEquals(
          Set.of(
              "README.md",
              "jump.exercise.toml",
              "boost.exercise.toml",
              "Starter.java",
              "right.toml"),
          files.map(file -> file.getFileName().toString()).collect(Collectors.toSet()));
    }
    assertFalse(Files.readString(copy.resolve("boost.exercise.toml"))
        .toLowerCase(Locale.ROOT)
        .contains("secret"));
    Path answer = Files.writeString(folder.resolve("Boost.java"), ONE_WAY_ONLY);
    Run.of("exercise", "check", copy.resolve("boost.exercise.toml"), answer).fine();
    assertEquals(
        1,
        Run.of("exercise", "check", lesson.resolve("boost.exercise.toml"), answer)
            .status());
  }

  @Test
  void codeRunsOnlyWhenAskedAndOneBadFileSpoilsOnlyItsRow() throws IOException {
    handIn("Ann", takeOff("return -speed;"), RIGHT);
    handIn("Bo", takeOff("while (true) {}"), ONE_WAY_ONLY);
    handIn("Cy", "not Java", RIGHT);
    List<String> unrun = Run.of("grade", lesson, handIns).fine().lines().toList();
    assertTrue(
        unrun.get(0).startsWith("name,file,total,jump: Starting a jump,boost: A boost,"),
        unrun.get(0));
    assertTrue(
        unrun.get(1).startsWith("Ann,Ann.json,0,,,") && unrun.get(1).contains("--run-code"),
        unrun.get(1));
    List<String> rows =
        Run.of("grade", lesson, handIns, "--run-code").fine().lines().toList();
    assertTrue(rows.get(1).startsWith("Ann,Ann.json,7,2,5,"), rows.get(1));
    assertTrue(
        rows.get(2).matches("Bo,Bo.json,0,0,0,.*ran for too long.*A secret reason.*"), rows.get(2));
    assertTrue(
        rows.get(3).matches("Cy,Cy.json,5,0,5,.*MyTakeOff.java:1.*A boost -> Ann.*"), rows.get(3));
  }

  @Test
  void aProcessThatOutlastsItsTimeIsEnded() {
    HandIn handIn = new HandIn(
        1, "Di", "", List.of(), List.of(new HandIn.Answer("jump", takeOff("return -speed;"))));
    List<Result> results =
        new MarkingProcess(0).mark(Assignment.read(lesson).exercises().subList(0, 1), handIn);
    assertEquals(1, results.size());
    assertTrue(results.get(0).why().startsWith("It was stopped"), results.toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"Move\"|\"Moov\"|2:.*did you mean 'Move'",
        "Starter.java|../outside.java|3:.*outside this exercise's folder",
        "right.toml|rihgt.toml|16:.*not there",
        "ever = \"player.vx > 15\"|why = \"x\"|18:.*expects nothing"
      })
  void mistakesInAnExerciseAreNamed(String from, String to, String message) throws IOException {
    Files.writeString(folder.resolve("outside.java"), "");
    Path file = lesson.resolve("boost.exercise.toml");
    Files.writeString(file, Files.readString(file).replace(from, to));
    String said = Run.of("check", lesson).refused();
    assertTrue(said.matches("(?s).*boost.exercise.toml:" + message + ".*"), said);
  }
}
