package foothold.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.files.AtomicFile;
import foothold.files.Change;
import foothold.files.SceneReader;
import foothold.homework.Assignment;
import foothold.homework.Attempt;
import foothold.homework.HandIn;
import foothold.lesson.Book;
import foothold.scene.Challenge;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HomeworkTest {
  private static final String TUNE = "Change the jump so that the demo takes the coin.";
  private static final String PLAY = "Take the coin yourself, with the jump as it is.";
  private static final String KEYS = "1-85 right\n28-50 jump\n48 dash\n";

  @TempDir
  Path folder;

  private Path lesson;
  private Path pile;

  @BeforeEach
  void makeLesson() throws IOException {
    lesson = folder.resolve("week 1");
    pile = Files.createDirectory(folder.resolve("pile"));
    Run.of("new", lesson).fine();
  }

  private static Attempt tuned(String key, String value) {
    return new Attempt("gap.toml", TUNE, true, 120, "", List.of(new Change(0, "", key, value)));
  }

  private static Attempt played(String keys, Change... changes) {
    return new Attempt("gap.toml", PLAY, true, 120, keys, List.of(changes));
  }

  private void handIn(String file, String name, Attempt... attempts) {
    AtomicFile.writeMakingFolder(pile.resolve(file), HandIn.write(name, List.of(attempts)));
  }

  private List<String> marks(Path handIns) {
    return Run.of("grade", lesson, handIns).fine().lines().skip(1).toList();
  }

  @Test
  void aNewLessonPassesItsOwnChecksAndIsNeverWrittenOver() {
    Run.of("check", lesson).fine();
    assertTrue(Run.of("new", lesson).refused().contains("already something here"));
  }

  @Test
  void aChapterIsCopiedWhole() {
    Run.of("new", "--from", 7, folder.resolve("mine")).fine();
    assertEquals(
        Run.of("check", "chapters/07-pass-through").fine(),
        Run.of("check", folder.resolve("mine")).fine());
    assertEquals(
        Book.builtIn().find("7").orElseThrow().steps().size(),
        Book.read(folder.resolve("mine")).chapters().get(0).steps().size());
  }

  @Test
  void theStudentsCopyHasTheChallengesButNoSolutionsOrNotes() throws IOException {
    Files.writeString(lesson.resolve("answers.txt"), "21");
    assertTrue(Run.of("assign", lesson, folder.resolve("copy")).fine().contains("Points: 3"));
    List<Challenge> challenges =
        SceneReader.read(folder.resolve("copy/gap.toml")).challenges();
    assertEquals(2, challenges.size());
    challenges.forEach(challenge -> assertNull(challenge.solution()));
    assertFalse(Files.readString(folder.resolve("copy/gap.toml")).contains("48 dash"));
    assertFalse(Files.exists(folder.resolve("copy/answers.txt")));
  }

  @Test
  void theWholeBookCanBeSet() {
    Run.of("assign", "chapters", folder.resolve("copy")).fine();
    assertEquals(
        Assignment.read(Path.of("chapters")).tasks().size(),
        Assignment.read(folder.resolve("copy")).tasks().size());
  }

  @Test
  void marksComeFromTheReplayAndNotFromWhatTheFileClaims() {
    handIn("a.json", "Right", tuned("jump.speed", "21"), played(KEYS));
    handIn("b.json", "Short", tuned("jump.speed", "15"));
    handIn(
        "c.json",
        "Cheat",
        tuned("fall.gravity", "15"),
        played("1-85 right\n25-60 jump", new Change(0, "", "jump.speed", "21")));
    List<String> rows = marks(pile);
    assertEquals("Right,a.json,3,1,2,,,", rows.get(0));
    assertTrue(
        rows.get(1).matches("Short,b.json,0,0,0,.*not reached.*Not attempted.*"), rows.get(1));
    assertTrue(
        rows.get(2).matches("Cheat,c.json,0,0,0,.*ignored: fall.gravity.*ignored: jump.speed.*"),
        rows.get(2));
  }

  @Test
  void identicalKeysAreFlaggedHoweverTheyAreWritten() {
    handIn("a.json", "One", played(KEYS));
    handIn("b.json", "Two", played("48 DASH\n1-40 right\n41-85 right # mine\n28-50 jump"));
    handIn("c.json", "Three", played(KEYS.replace("85", "86")));
    List<String> rows = marks(pile);
    assertTrue(rows.get(0).contains("-> Two") && rows.get(1).contains("-> One"), rows.toString());
    assertFalse(rows.get(2).contains("One") || rows.get(0).contains("Three"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "%PDF-1.4",
        "null",
        "[]",
        "{\"format\": 9}",
        "{\"format\":1,\"name\":\"x\",\"attempts\":[null]}",
        "{\"format\":1,\"name\":"
      })
  void aBrokenFileSpoilsOnlyItsRow(String text) throws IOException {
    Files.writeString(pile.resolve("a.json"), text);
    handIn("b.json", "Sound", tuned("jump.speed", "21"));
    List<String> rows = marks(pile);
    assertTrue(rows.get(0).matches(",a.json,,,,,,\"?a.json.+"), rows.get(0));
    assertTrue(rows.get(1).startsWith("Sound,b.json,1,"));
  }

  @Test
  void aCoursePlatformsZipGivesTheSameMarksAsAFolder() throws IOException {
    handIn("Zoë_123_assignsubmission_file_/work.json", "Zoë", played(KEYS));
    Path zip = folder.resolve("all.zip");
    try (FileSystem inside = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
      Files.writeString(
          Files.createDirectories(inside.getPath("/__MACOSX")).resolve("._work.json"), "junk");
      Files.writeString(
          Files.createDirectories(inside.getPath("/Zoë_123_assignsubmission_file_"))
              .resolve("work.json"),
          HandIn.write("Zoë", List.of(played(KEYS))));
    }
    assertEquals(marks(pile), marks(zip));
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "x\n=1", "x;=1", "x\",=1"})
  void noCellStartsAFormula(String name) {
    handIn("a.json", name, played(KEYS));
    List<String> rows = marks(pile);
    assertEquals(1, rows.size());
    String first = rows.get(0).substring(0, rows.get(0).indexOf(",a.json"));
    assertTrue(first.matches("[^,\"]*|\"([^\"]|\"\")*\""), first);
    assertFalse(first.matches("(.*;)?\"?\\s*[=+@-].*"), first);
  }
}
