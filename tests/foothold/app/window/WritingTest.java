package foothold.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.content.files.AtomicFile;
import foothold.content.files.Exercises;
import foothold.content.files.JavaText;
import foothold.content.homework.HandIn;
import foothold.content.lesson.LessonStep;
import foothold.engine.catalog.Sockets;
import foothold.engine.exercise.Exercise;
import foothold.engine.problem.Place;
import foothold.engine.simulation.LaneHistory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** A student writes techniques in the window. */
class WritingTest extends WindowFixture {
  private static final String PASSED = "✓ All";

  private void openExercise(String chapter) {
    openChapter(chapter);
    act(() -> model.goTo(model.reader().steps().stream()
        .map(LessonStep::title)
        .toList()
        .indexOf("Write it yourself")));
    assertTrue(model.practice().isEmpty());
    click("#write-it");
  }

  private CodeArea editor() {
    return lookup("#own-code").query();
  }

  private void pause() {
    pulses(4, 5);
  }

  private void select(String text) {
    act(() -> {
      int at = editor().getText().indexOf(text);
      editor().requestFocus();
      editor().selectRange(at, at + text.length());
    });
  }

  private void change(String from, String to) {
    select(from);
    act(() -> editor().replaceSelection(to));
    pause();
  }

  private String status() {
    return text("#exercise-status");
  }

  private Path file() {
    return model.practice().orElseThrow().file().path();
  }

  @Test
  void anExerciseIsSolvedByTyping() throws IOException {
    openExercise("7");
    assertTrue(status().contains("too low"), status());
    click("#show-failure");
    assertTrue(model.session().cursor() > 10 && read(0, "player.y") > read(1, "player.y"));

    select("false");
    write("feetBefore <= platformTop + 1e-6");
    pause();
    assertTrue(status().startsWith(PASSED), status());
    assertEquals(read(1, "player.y"), read(0, "player.y"));
    assertTrue(words("#own-code").contains("returns true"), words("#own-code"));
    assertEquals(editor().getText(), Files.readString(file()));

    relaunch();
    click("#chapters");
    assertTrue(lookup("#chapters").<MenuButton>query().getItems().stream()
        .anyMatch(item -> item.getText().matches("07 .*✓ 1 of 1 written")));
    keys(KeyCode.ESCAPE);
    openExercise("7");
    assertTrue(status().startsWith(PASSED), status());
  }

  @Test
  void mistakesAreUnderlinedAndPrintsGoToTheConsole() {
    openExercise("2");
    change("-5", "-jumpSped");
    assertTrue(status().matches("Line 8: cannot find symbol.*"), status());
    assertTrue(editor().getStyleOfChar(editor().getText().indexOf("jumpSped")).contains("mistake"));

    change("return -jumpSped;", "System.out.println(jumpSpeed); return 1 / (int) vy;");
    assertTrue(
        status().startsWith("Line 8: On tick 10, your class threw ArithmeticException"), status());
    assertTrue(editor().getStyleOfChar(editor().getText().indexOf("println")).contains("mistake"));
    assertEquals("stopped on tick 10", text("#lane-0-note"));
    click("#show-failure");
    assertEquals(10, model.session().cursor());
    click("#console-tab");
    assertTrue(words("#console").contains("tick 10: 17.5"), words("#console"));
  }

  @Test
  void hintsComeOneAtATimeAndThenTheAnswer() {
    openExercise("2");
    click("#hints-tab");
    for (String hint : model.practice().orElseThrow().exercise().hints()) {
      assertFalse(words("#reading").contains(hint));
      click("#next-hint");
      assertTrue(words("#reading").contains(hint));
    }
    assertTrue(lookup("#answer").tryQuery().isEmpty());
    act(lookup("#next-hint").queryButton()::fire);
    assertFalse(lookup("#answer .only-fix").queryAll().isEmpty());
  }

  @Test
  void theWindowFollowsAnotherEditorAndNeitherVersionIsLost() throws IOException {
    openExercise("2");
    String solved = Files.readString(file()).replace("-5", "-jumpSpeed");
    Files.writeString(file(), solved.replace("\n", "\r\n"));
    pause();
    assertEquals(solved, editor().getText());
    assertTrue(status().startsWith(PASSED), status());

    interact(() -> editor().appendText("// typed here"));
    Files.writeString(file(), solved + "// saved elsewhere");
    pause();
    assertEquals(solved + "// typed here", Files.readString(file()));
    assertEquals(solved + "// saved elsewhere", Files.readString(Path.of(file() + ".bak")));

    click("#restart-exercise");
    pause();
    assertTrue(editor().getText().contains("-5"));
    assertEquals(solved + "// typed here", Files.readString(Path.of(file() + ".2.bak")));
  }

  @Test
  void typingIsSavedOnLeavingAtOnce() throws IOException {
    openExercise("2");
    Path file = file();
    interact(() -> {
      editor().appendText("// last words");
      model.turnPage(1);
    });
    assertTrue(Files.readString(file).endsWith("// last words"));
  }

  @Test
  void theTourRunsOnEveryTechniqueThatWasWritten() throws IOException {
    for (String id : Exercises.ids()) {
      Exercise exercise = Exercises.builtIn(id, Place.of("test"));
      AtomicFile.writeMakingFolder(
          settings().resolve("exercises/" + id + "/last-passed.txt"),
          JavaText.asOwn(exercise.solution(), exercise.className()));
    }
    openChapter("0");
    pick("own-techniques", null);
    LaneHistory run = model.session().histories().get(0);
    assertEquals(Sockets.ALL.size(), run.lane().own().size());
    assertEquals(Optional.empty(), run.console().stop());
    assertTrue(run.read("player.x", model.session().end()) > run.read("player.x", 0) + 20);

    pick("export-game", folder.resolve("game"));
    assertTrue(Files.readString(folder.resolve("game/src/main/java/game/Techniques.java"))
        .contains("own.jumptiming.MyJumpTiming()"));
    click("#sheet-cancel");
    pick("own-techniques", null);
    assertEquals(List.of(), model.session().lanes().get(0).own());
  }

  @Test
  void aHandInCarriesTheLastCodeThatPassed() throws IOException {
    Path lesson = Files.createDirectory(folder.resolve("week"));
    Files.writeString(lesson.resolve("README.md"), "# Week\n\n[Jump](jump.exercise.toml)\n");
    Files.writeString(lesson.resolve("jump.exercise.toml"), "extends = 'take-off'\n");
    act(() -> model.open(lesson));
    click("#write-it");
    change("-5", "-jumpSpeed");
    change("-jumpSpeed", "broken");
    click("#hand-in");
    assertTrue(words("#sheet").contains("passes 1 of 1"), words("#sheet"));
    fill("#sheet-text", "Ann");
    host.answer = folder.resolve("ann.json");
    click("#sheet-ok");
    List<HandIn.Answer> answers =
        HandIn.read("ann.json", Files.readString(host.answer)).answers();
    assertEquals("jump", answers.get(0).exercise());
    assertTrue(answers.get(0).code().contains("return -jumpSpeed;"));
  }
}
