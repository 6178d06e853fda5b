package foothold.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.api.Box;
import foothold.api.Vector2;
import foothold.app.editor.EditorPane;
import foothold.content.editing.Draft;
import foothold.content.homework.Assignment;
import foothold.content.homework.CodeMarker;
import foothold.content.homework.Marks;
import foothold.content.tiled.Role;
import foothold.engine.entity.SolidEntity;
import foothold.engine.scene.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class EditorTest extends WindowFixture {
  private static final String LEVEL =
      "# Mine.\nticks = 130\nmap = '''\n" + "..............\n".repeat(5)
          + ".P............\n##############\n'''\ninputs = '1-100 right'\n";

  private Path file;

  @BeforeEach
  void openALevel() throws IOException {
    file = Files.writeString(folder.resolve("level.toml"), LEVEL);
    act(() -> model.open(file));
  }

  private void edit() {
    keys(KeyCode.F2);
    ticks(2);
  }

  private Draft draft() {
    return model.drafting().editor().orElseThrow().draft();
  }

  private Point2D at(double x, double y) {
    return ((EditorPane) lookup("#editor-canvas").query().getParent()).onScreen(new Vector2(x, y));
  }

  private void clickAt(double x, double y) {
    clickOn(at(x, y), Motion.DIRECT);
    redraw();
  }

  private void dragAt(double x, double y, double toX, double toY) {
    moveTo(at(x, y)).press(MouseButton.PRIMARY).moveTo(at(toX, toY)).release(MouseButton.PRIMARY);
    redraw();
  }

  private void tryToClose() {
    act(() -> window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST)));
  }

  @Test
  void aLevelWithAWiredDoorIsBuiltUndoneSavedReopenedAndPlayed() throws IOException {
    act(() -> window
        .getScene()
        .getRoot()
        .fireEvent(new KeyEvent(
            KeyEvent.KEY_TYPED, "~", "", KeyCode.UNDEFINED, true, false, false, false)));
    ticks(2);
    dragAt(8.5, 0.5, 8.5, 3.5);
    click("#stamp-plate");
    dragAt(3, 5.75, 7, 6);
    click("#edit-undo");
    click("#edit-redo");
    click("#stamp-door");
    clickAt(8.5, 5.5);
    act(lookup("#wire-state").<MenuButton>query().getItems().get(0)::fire);
    click("#tool-rectangle");
    dragAt(10.5, 3.5, 11.5, 5.5);
    assertEquals("..........##..", draft().grid().rows().get(4));
    keys(KeyCode.SHORTCUT, KeyCode.Z);
    keys(KeyCode.SHORTCUT, KeyCode.S);

    assertTrue(Files.readString(file).startsWith("# Mine.")
        && Files.readString(file).contains("state = \"plate1.state\""));
    relaunch();
    assertEquals("", model.problem());
    hold(KeyCode.RIGHT, 90);
    assertTrue(
        read(0, "player.x") > 11, "it is through the door, and the undone box is not in the way");
    assertTrue(
        Played.of(Files.readString(file).replace("\"plate1.state\"", "false")).last("player.x")
            < 8);
  }

  @Test
  void playGoesOnFromTheSameTickInTheChangedLevel() {
    ticks(20);
    int tick = model.session().cursor();
    edit();
    clickAt(9.5, 5.5);
    assertEquals("x 9.5", text("#coordinates").substring(0, 5).replace("9.4", "9.5"));
    click("#edit-play");
    assertEquals(tick, model.session().cursor());
    ticks(90);
    assertEquals(8.625, read(0, "player.x"), 1e-6);
  }

  @Test
  void entitiesAreMovedResizedAndReshapedByTheirGrips() {
    edit();
    click("#stamp-platform");
    dragAt(2, 1, 4, 2);
    dragAt(3, 1.25, 4, 1.25);
    dragAt(5, 2, 7, 2);
    assertEquals(new Box(3, 1, 7, 2), draft().entities().get(0).box());
    dragAt(8, 1.5, 10, 3.5);
    assertEquals(
        List.of(new Vector2(8, 3)),
        draft().entities().get(0).get(foothold.engine.entity.Platform.PATH));
    click("#property-speed");
    fill("#property-speed", "fast");
    keys(KeyCode.ENTER);
    assertTrue(text("#editor-status").contains("needs a number"));
    fill("#property-speed", "3,5");
    keys(KeyCode.ENTER);
    assertEquals(3.5, draft().entities().get(0).get(foothold.engine.entity.Platform.SPEED));
    click("#edit-delete");
    click("#stamp-polygon");
    dragAt(4, 4, 8, 6);
    dragAt(6, 5, 5, 4);
    assertEquals(4, draft().entities().get(0).get(SolidEntity.POINTS).size());
  }

  @Test
  void unsavedWorkSurvivesACrashAndIsAskedAboutOnClosing() throws IOException {
    edit();
    clickAt(9.5, 5.5);
    ticks(40);
    relaunch();
    assertTrue(text("#banner").contains("unsaved edits"));
    assertEquals(LEVEL, Files.readString(file));
    openChapter("1");
    tryToClose();
    click("#sheet-cancel");
    assertTrue(window.isShowing());
    tryToClose();
    clickOn("#close-save");
    assertFalse(window.isShowing());
    assertTrue(Files.readString(file).contains(".P.......#...."));
    relaunch();
    act(() -> model.open(file));
    assertEquals("", model.problem());
  }

  @Test
  void aFileChangedUnderUnsavedEditsAsksWhichToUseAndKeepsBoth() throws IOException {
    edit();
    clickAt(9.5, 5.5);
    String outside = LEVEL.replace(".P....", ".P..H.") + "\n";
    Files.writeString(file, outside);
    ticks(40);
    assertTrue(words("#sheet").contains("two versions of level.toml"));
    click("#use-edits");
    assertEquals(".P.......#....", draft().grid().rows().get(5));
    keys(KeyCode.SHORTCUT, KeyCode.S);
    assertTrue(Files.readString(file).contains(".P.......#...."));
    assertEquals(outside, Files.readString(folder.resolve("level.toml.2.bak")));
  }

  @Test
  void aBuiltInChapterIsNeverWrittenOver() throws IOException {
    openChapter("24");
    Path builtIn = model.reader().step().orElseThrow().scene();
    String before = Files.readString(builtIn);
    edit();
    clickAt(9.5, 7.5);
    host.answer = builtIn;
    click("#edit-save");
    assertTrue(text("#banner").contains("built-in"));
    assertEquals(before, Files.readString(builtIn));
    host.answer = folder.resolve("copy.toml");
    click("#edit-save");
    assertEquals(1, Played.of(Files.readString(host.answer)).last("player.coins"));
  }

  @Test
  void aChallengeCountsOnlyTheTilesThatItAllowsAndIsMarkedTheSame() {
    openChapter("24");
    edit();
    dragAt(8.5, 7.5, 9.5, 7.5);
    edit();
    assertTrue(text("#challenge-remark").contains("no more than 1"));
    edit();
    click("#tool-erase");
    clickAt(8.5, 7.5);
    edit();
    assertEquals("Solved", text("#challenge"));
    Assignment assignment = new Assignment(model.tasks(), List.of(), List.of());
    act(() -> model.coursework().handIn(assignment, "Me", folder.resolve("work.json")));
    assertEquals(
        "Me,work.json,1,1,,,,,,true",
        new Marks(assignment, folder.resolve("work.json"), other -> false, CodeMarker.NONE)
            .csv()
            .get(1));
  }

  @Test
  void aTiledMapOpensWithItsGuessesToChangeAndIsNeverWrittenOver() throws IOException {
    Path map =
        Files.copy(Path.of("chapters/24-build-your-own/cave.tmx"), folder.resolve("cave.tmx"));
    pick("open-scene", map);
    assertTrue(words("#page").contains("by the layer's name Ground"));
    act(() -> lookup("#role-0").<Role>queryComboBox().setValue(Role.LADDER));
    assertEquals('H', ((Level) model.session().scene().subject()).map().at(0, 0).glyph());
    keys(KeyCode.SHORTCUT, KeyCode.S);
    assertTrue(text("#banner").contains("would be lost"));
  }
}
