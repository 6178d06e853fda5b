package foothold.app.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.content.files.AtomicFile;
import foothold.engine.problem.BadInput;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** No command destroys a file that it reads, or one that somebody wrote. */
class OverwritingTest extends HomeworkFixture {
  private static final String MAP = "chapters/24-build-your-own/cave.tmx";

  private static void assertRefusedAndUntouched(Path file, Object... command) throws IOException {
    byte[] before = Files.readAllBytes(file);
    assertTrue(Run.of(Stream.concat(Stream.of(command), Stream.of(file)).toArray())
        .refused()
        .contains("one of the files being read"));
    assertArrayEquals(before, Files.readAllBytes(file));
  }

  @Test
  void anInputIsNeverAnOutput() throws IOException {
    Path zip = download("a_1_2_work.json", worth(1, "Ann"));
    Path scene = lesson.resolve("gap.toml");
    Path export =
        Files.writeString(folder.resolve("export.csv"), "Identifier,Grade\nParticipant 1,\n");
    put("ann/work.json", worth(1, "Ann"));
    for (Path input : List.of(
        zip, scene, lesson.resolve("README.md"), export, lesson.resolve("../download.zip"))) {
      assertRefusedAndUntouched(input, "grade", lesson, zip, "--gradebook", export, "-o");
    }
    assertRefusedAndUntouched(pile.resolve("ann/work.json"), "grade", lesson, pile, "-o");
    assertRefusedAndUntouched(scene, "trace", scene, "--save");
    assertTrue(Run.of("assign", lesson, lesson.resolve("copy")).refused().contains("own folder"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void norIsItUnderAnotherName() throws IOException {
    Path scene = lesson.resolve("gap.toml");
    assertRefusedAndUntouched(
        Files.createSymbolicLink(folder.resolve("link"), scene), "trace", scene, "--save");
  }

  @Test
  void marksMayBeKeptBesideTheHandInsAndEditedOnesAreBackedUp() throws IOException {
    put("work.json", worth(1, "Ann"));
    Path marks = pile.resolve("marks.csv");
    Run.of("grade", lesson, pile, "-o", marks).fine();
    String first = Files.readString(marks);
    assertEquals("", Run.of("grade", lesson, pile, "-o", marks).err());
    Files.writeString(marks, "by hand");
    assertTrue(Run.of("grade", lesson, pile, "-o", marks).err().contains("marks.csv.bak"));
    Run.of("grade", lesson, pile, "-o", marks).fine();
    assertEquals(first, Files.readString(marks));
    assertEquals("by hand", Files.readString(pile.resolve("marks.csv.bak")));
  }

  @Test
  void anImportKeepsEveryVersionThatWasWrittenOrEditedByHand() throws IOException {
    Path scene = Files.writeString(folder.resolve("cave.toml"), "map = 'P'");
    assertTrue(Run.of("import", MAP, "-o", scene).err().contains("kept as " + scene + ".bak"));
    assertFalse(
        Run.of("import", MAP, "--as", "Ground=ladder", "-o", scene).err().contains(".bak"));
    String edited = Files.readString(scene) + "# Mine.\n";
    Files.writeString(scene, edited);
    Run.of("import", MAP, "-o", scene).fine();
    assertEquals("map = 'P'", Files.readString(folder.resolve("cave.toml.bak")));
    assertEquals(edited, Files.readString(folder.resolve("cave.toml.2.bak")));
  }

  @Test
  void aSavedGameIsCarriedOnButAnotherFileIsBackedUp() throws IOException {
    Path scene = Path.of("tests/kept/format-1/stage-1.toml");
    Path game = Files.copy(Path.of("tests/kept/format-1/game-1.save"), folder.resolve("game.save"));
    Run carriedOn = Run.of("trace", scene, "--load", game, "--save", game);
    carriedOn.fine();
    assertEquals("", carriedOn.err());
    Path notes = Files.writeString(folder.resolve("notes.txt"), "notes");
    Run.of("trace", scene, "--save", notes).fine();
    assertEquals("notes", Files.readString(folder.resolve("notes.txt.bak")));
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void aFileThatAnotherProgramHoldsIsWaitedForAndThenNamed() throws IOException {
    Path file = Files.writeString(folder.resolve("marks.csv"), "old");
    try (InputStream held = new FileInputStream(file.toFile())) {
      assertTrue(assertThrows(BadInput.class, () -> AtomicFile.write(file, "new"))
          .report()
          .contains("another program"));
      CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS)
          .execute(() -> IOUtils.closeQuietly(held));
      AtomicFile.write(file, "new");
    }
    assertEquals("new", Files.readString(file));
  }
}
