package foothold.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.engine.move.jumping.Jump;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.simulation.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An instructor tunes in front of a class, and edits a scene while it runs. */
class InstructorTest extends WindowFixture {
  private static final String ROOM =
      "map = '''\n" + "#..............#\n".repeat(9) + "#......P.......#\n################\n'''\n";

  private Path file;

  @BeforeEach
  void openRoom() throws IOException {
    file = Files.writeString(folder.resolve("room.toml"), ROOM);
    act(() -> model.open(file));
  }

  private double jumpHeight() {
    double floor = read(0, "player.y");
    int from = model.session().cursor();
    hold(KeyCode.SPACE, 70);
    ticks(1);
    LaneHistory history = model.session().histories().get(0);
    return floor
        - IntStream.range(from, model.session().cursor())
            .mapToDouble(tick -> history.feet(tick).y())
            .min()
            .orElseThrow();
  }

  private double jumpSpeed() {
    return model.session().tuning(model.sceneModel().chosen()).get(Jump.SPEED);
  }

  private void enter(String typed) {
    clickOn("#field-jump-speed");
    interact(() -> lookup("#field-jump-speed").queryTextInputControl().selectAll());
    write(typed, 0);
    push(KeyCode.ENTER);
    redraw();
  }

  @Test
  void dragsASliderSeesTheJumpChangeAndStillSteers() {
    double before = jumpHeight();
    Node thumb = lookup("#slider-jump-speed .thumb").query();
    drag(thumb).dropBy(30, 0);
    redraw();
    double dragged = jumpSpeed();
    assertTrue(dragged > 20);
    assertEquals(before * dragged * dragged / (17.5 * 17.5), jumpHeight(), 0.02);

    hold(KeyCode.RIGHT, 20);
    assertTrue(read(0, "player.x") > 9);
    assertEquals(dragged, jumpSpeed(), "the arrow key moved the slider");
    click("#reset-jump-speed");
    assertEquals(17.5, jumpSpeed());
  }

  @Test
  void typesValuesWithACommaOrAPointAndSurvivesNonsense() {
    enter("1,5");
    assertEquals(1.5, jumpSpeed());
    enter("40.5");
    assertEquals(40.5, jumpSpeed());
    enter("fast");
    assertEquals(40.5, jumpSpeed());
    assertEquals("Type a number from 0 to 1000.", text("#complaint-jump-speed"));
    assertTrue(model.session().isDemo(), "letters typed into a field reached the game");
  }

  @Test
  void aSliderReachedByTabIsMarkedAndTakesTheArrows() {
    Slider slider = lookup("#slider-jump-speed").queryAs(Slider.class);
    for (int tabs = 0; tabs < 60 && !slider.isFocused(); tabs++) {
      push(KeyCode.TAB);
    }
    push(KeyCode.RIGHT);
    redraw();
    assertTrue(jumpSpeed() > 17.5);
    assertFalse(slider.getBorder().getStrokes().isEmpty());
  }

  @Test
  void rewiresADoorWhileItRunsAndAMistakeKeepsTheOldWiring() throws IOException {
    Files.writeString(
        file,
        "ticks = 600\n" + ROOM
            + "[[entity]]\ntype = 'door'\nid = 'gate'\nat = [2, 8]\n[show]\nsliders = ['wire.gate.state']\n");
    act(model::reload);
    ticks(5);
    StyleClassedTextArea editor =
        lookup("#editor-wire-gate-state").queryAs(StyleClassedTextArea.class);

    rewire(editor, "tick > 0");
    assertEquals(
        List.of(0.0, 1.0),
        List.of(model.session().histories().get(0).read("gate.state", 5), read(0, "gate.state")));

    rewire(editor, "false and player.groundd");
    assertEquals(1, read(0, "gate.state"));
    assertEquals(List.of("mistake"), List.copyOf(editor.getStyleOfChar(10)));
    assertEquals(List.of(), List.copyOf(editor.getStyleOfChar(8)));
    assertTrue(text("#complaint-wire-gate-state").contains("did you mean 'player.grounded'"));
    assertTrue(model.session().isDemo(), "letters typed into a wire reached the game");
  }

  private void rewire(StyleClassedTextArea editor, String text) {
    clickOn(editor);
    interact(editor::selectAll);
    write(text, 0);
    push(KeyCode.ENTER);
    ticks(3);
  }

  @Test
  void aWrongSceneGetsABannerAndTheOldOneRunsOn() throws IOException {
    Session running = model.session();
    Files.writeString(file, ROOM + "[tuning]\njump.sped = 3\n");
    hold(KeyCode.RIGHT, 40);
    assertTrue(
        text("#banner")
            .endsWith("room.toml:15:1: unknown tunable 'jump.sped'; did you mean 'jump.speed'?"),
        text("#banner"));
    assertSame(running, model.session());
    assertEquals(40, running.cursor());

    Files.writeString(file, ROOM + "[tuning]\njump.speed = 3\n");
    ticks(40);
    assertEquals("", text("#banner"));
    assertEquals(3, jumpSpeed());
  }
}
