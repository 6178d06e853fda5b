package foothold.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.app.student.Starter;
import foothold.content.homework.Assignment;
import foothold.content.homework.CodeMarker;
import foothold.content.homework.LessonCopy;
import foothold.content.homework.Marks;
import foothold.content.lesson.LessonStep;
import foothold.engine.move.jumping.Jump;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a student does over a term. */
class CourseworkTest extends WindowFixture {

  private Path lesson;

  @BeforeEach
  void openALesson() {
    lesson = folder.resolve("lesson");
    LessonCopy.starter(lesson);
    act(() -> model.open(lesson));
  }

  private void solveByTuning() {
    act(() -> model.sceneModel().tune(List.of(Jump.SPEED.set(21.0))));
  }

  private double jumpSpeed() {
    return model.session().tuning(model.sceneModel().chosen()).get(Jump.SPEED);
  }

  @Test
  void theStepTheTuningTheKeysAndWhatWasSolvedAreKeptUntilReset() {
    solveByTuning();
    click("#next");
    click("#theme");
    act(() -> model
        .inputSource()
        .keyboard()
        .bindings()
        .bind(foothold.engine.input.Button.JUMP, 0, KeyCode.B));
    relaunch();
    assertEquals("Read the source", text("#step-title"));
    assertEquals(21, jumpSpeed());
    assertEquals("Solved", text("#challenge"));
    assertTrue(model.memory().preferences().dark());
    assertEquals("B", text("#key-jump"));
    pick("reset", null);
    List.of("#forget-tuning", "#forget-challenges", "#forget-keys", "#sheet-ok")
        .forEach(this::click);
    relaunch();
    assertEquals(14, jumpSpeed());
    assertEquals("Challenge", text("#challenge"));
    assertEquals("Space", text("#key-jump"));
  }

  @Test
  void damagedSettingsOrALessonThatHasGoneCostOnlyAWarning() throws IOException {
    act(model::tidy);
    Files.move(lesson, folder.resolve("moved"));
    relaunch();
    assertEquals("00 Tour", text("#chapters"));
    assertTrue(text("#banner").contains("lesson"));
    act(model::tidy);
    Files.writeString(settings().resolve("settings.json"), "{ oops");
    relaunch();
    assertEquals("00 Tour", text("#chapters"));
    assertTrue(text("#banner").contains("settings.json:1"));
  }

  @Test
  void aHandInEarnsWhatTheWindowSaidWasSolved() {
    solveByTuning();
    click("#reset-all");
    press(KeyCode.RIGHT);
    ticks(27);
    hold(KeyCode.SPACE, 20);
    hold(KeyCode.X, 38);
    release(KeyCode.RIGHT);
    host.answer = folder.resolve("work.json");
    click("#hand-in");
    assertTrue(words("#sheet").contains("solved 2 of 2"), words("#sheet"));
    click("#sheet-ok");
    assertFalse(Files.exists(host.answer), "a name is needed");
    fill("#sheet-text", "Zoë");
    click("#sheet-ok");
    assertEquals(
        "Zoë,work.json,3,1,2,,,,,,true",
        new Marks(Assignment.read(lesson), host.answer, file -> false, CodeMarker.NONE)
            .csv()
            .get(1));
  }

  @Test
  void searchingLeadsToAStep() {
    openChapter("0");
    keys(KeyCode.SHORTCUT, KeyCode.F);
    write("coyote TIME");
    assertTrue(model.session().isDemo(), "typing is not playing");
    keys(KeyCode.ENTER);
    assertEquals("04 Forgiveness", text("#chapters"));
    assertTrue(text("#step-title").contains("oyote"));
  }

  private String copied(String pixels, String button) {
    click("#copy-tuning");
    fill("#pixels-per-tile", pixels);
    click(button);
    String[] text = new String[1];
    act(() -> text[0] = Clipboard.getSystemClipboard().getString());
    return text[0];
  }

  @Test
  void aTuningIsCopiedAsTomlOrJavaInTilesOrPixels() {
    assertEquals(
        14,
        Played.scene("map = 'P'\n" + copied("1", "#copy-toml"))
            .lanes()
            .get(0)
            .tuning()
            .get(Jump.SPEED));
    String java = copied("16", "#copy-java");
    assertTrue(
        java.contains("static final double JUMP_SPEED = 224; // px/s")
            && java.contains("int JUMP_COYOTE_TICKS = 6;"),
        java);
  }

  @Test
  void onesOwnControllerRacesTheFourAndFollowsItsFile() throws IOException {
    Path file = folder.resolve("Mine.java");
    Starter.write(file);
    String sound = Files.readString(file);
    pick("race", file);
    assertEquals("Mine", text("#lane-4-name"));
    String height = text("#score-4-jump_height");

    Files.writeString(file, sound.replace("vx = 0;", "vx = 0"));
    ticks(40);
    assertTrue(text("#banner").contains("Mine.java:22"));
    assertEquals(5, model.session().lanes().size());

    Files.writeString(file, sound.replace("wish.pull() * dt", "wish.pull() * dt / 2"));
    ticks(40);
    assertEquals("", model.problem());
    assertNotEquals(height, text("#score-4-jump_height"));

    Files.writeString(file, sound.replace("orElse(speed)", "getAsDouble()"));
    ticks(80);
    assertTrue(text("#banner").contains("Mine.java:32"), text("#banner"));
    Files.writeString(
        file, sound.replace("return new Vector2(vx, vy);", "System.exit(0); return null;"));
    ticks(80);
    assertTrue(text("#banner").contains("tried to end the program"), text("#banner"));
  }

  @Test
  void anInstructorWatchesAHandInAndEarnsNothingByIt() {
    pick("open-hand-in", Path.of("tests/kept/format-1/hand-in-1.json"));
    assertTrue(words("#sheet").contains("2 of 2. Solved."), words("#sheet"));
    click("#watch-1");
    ticks(65);
    assertEquals(1, read(0, "player.coins"));
    assertTrue(text("#banner").contains("Zoë's take"));
    assertEquals(List.of(), model.memory().takes());
    pick("other-takes", null);
    click("#watch-0");
    assertEquals(21, jumpSpeed());
    act(model::reload);
    assertEquals(14, jumpSpeed());
  }

  @Test
  void noExportIsWrittenOverTheOpenLesson() throws IOException {
    for (Path file : List.of(lesson.resolve("gap.toml"), lesson.resolve("README.md"))) {
      String before = Files.readString(file);
      pick("save-stage", file);
      assertTrue(text("#banner").contains("being read"));
      assertEquals(before, Files.readString(file));
    }
  }

  @Test
  void aLessonShowsItsImagesAndFilesButNotItsComments() throws IOException {
    Files.copy(Path.of("docs/window.png"), lesson.resolve("wide.png"));
    Files.writeString(lesson.resolve("Mine.java"), "class Mine {}\n");
    Files.writeString(
        lesson.resolve("README.md"),
        "---\ntitle: x\n---\n## One\n[code](Mine.java)<!-- 21 -->\n\n![a window](wide.png)\n");
    act(model::reload);
    assertEquals(
        List.of("One"), model.reader().steps().stream().map(LessonStep::title).toList());
    assertEquals(
        List.of("code"),
        lookup("#page .words").<Text>queryAll().stream().map(Text::getText).toList());
    double width = lookup("#page .picture").query().getBoundsInLocal().getWidth();
    assertTrue(
        width > 200 && width < lookup("#page").query().getLayoutBounds().getWidth(), "" + width);
    click("#page .link");
    assertEquals("class Mine {}", lookup("#code").queryAs(CodeArea.class).getText());
  }

  @Test
  void altGrSetsOffNoShortcutAndALaptopCanTurnThePage() {
    keys(KeyCode.SHORTCUT, KeyCode.ALT, KeyCode.F);
    assertFalse(lookup("#sheet").query().isVisible());
    keys(KeyCode.SHORTCUT, KeyCode.RIGHT);
    assertEquals("Read the source", text("#step-title"));
  }
}
