package foothold.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.app.stage.controls.LaneView;
import foothold.app.stage.overlays.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** What an instructor's own scene can put on the stage. */
class ExplainingTest extends WindowFixture {
  private static final String LATE_JUMP = """
      ticks = 90
      map = '''
      ...........
      ...........
      ...........
      .P.........
      ####....###
      '''
      inputs = '''
      5-75 right
      33-55 jump
      '''
      [[entity]]
      type = 'switch'
      id = 'lever'
      at = [9, 3]
      [[lane]]
      name = 'strict'
      role = 'bug'
      tuning.jump.coyote_ticks = 0
      [[lane]]
      name = 'kind'
      role = 'fix'
      """;

  private static final String QUESTION = """
      [show]
      plots = ['player.y']
      ask = 'Who jumps?'
      choices = ['Both', 'One']
      correct = 2
      answer = 'Only coyote time forgives it.'
      """;

  private void open(String more) throws IOException {
    Path file = Files.writeString(folder.resolve("late.toml"), LATE_JUMP + more);
    act(() -> {
      model.open(file);
      model.session().setPlaying(false);
    });
    redraw();
  }

  private void seek(int tick) {
    act(() -> model.session().seek(tick));
  }

  private Layout picture(int lane) {
    return lookup((Node node) -> node instanceof LaneView).<LaneView>queryAll().stream()
        .toList()
        .get(lane)
        .lastLayout()
        .orElseThrow();
  }

  private List<String> labels(int lane) {
    return picture(lane).labels().stream().map(Layout.Placed::text).toList();
  }

  @Test
  void aRoleIsShownBySignAndWord() throws IOException {
    open("");
    assertEquals("✗ Bug", text("#lane-0-role"));
    assertEquals("✓ Fix", text("#lane-1-role"));
  }

  @Test
  void aCalloutShowsEachLanesValuesFromItsTickForAsLongAsItStays() throws IOException {
    open("""
        [[callout]]
        pressed = 'jump'
        stays = 10
        text = '{ticks while not player.grounded} late, {jump.coyote_ticks} allowed, {player.jumps} {{jumps}}'
        """);
    seek(32);
    assertEquals(List.of(), labels(0));
    seek(43);
    assertEquals(List.of("4 late, 0 allowed, 0 {jumps}"), labels(0));
    assertEquals(List.of("4 late, 6 allowed, 1 {jumps}"), labels(1));
    seek(44);
    assertEquals(List.of(), labels(0));
  }

  @Test
  void calloutsKeepClearOfEachOtherAndOfWhatTheyPointAt() throws IOException {
    open("""
        [[callout]]
        on = 'lever'
        text = 'one'
        [[callout]]
        on = 'lever'
        text = 'two'
        [[callout]]
        at = [9.5, 3]
        lane = 'kind'
        text = 'three'
        """);
    assertEquals(List.of("one", "two"), labels(0));
    List<Box> boxes =
        new ArrayList<>(picture(1).labels().stream().map(Layout.Placed::box).toList());
    boxes.add(picture(1).viewport().toScreen(new Box(9, 3, 10, 4)));
    assertEquals(4, boxes.size());
    for (Box box : boxes) {
      assertEquals(1, boxes.stream().filter(box::overlaps).count());
    }
  }

  @Test
  void theMagnifierComesWhenItIsWanted() throws IOException {
    open("[magnifier]\nat = [4, 4]\nwhen = 'tick > 20'\n");
    assertEquals(List.of(), labels(0));
    seek(21);
    assertEquals(List.of("magnifier"), labels(0));
  }

  @Test
  void aFrameFillsThePicture() throws IOException {
    open("[show]\nframe = [0.5, 2, 4, 3]\n");
    Box seen = picture(0).viewport().seen();
    assertEquals(1, Math.min(seen.width() / 4, seen.height() / 3), 0.02);
    assertTrue(seen.contains(new Vector2(0.6, 2.1)) && seen.contains(new Vector2(4.4, 4.9)));
  }

  @Test
  void aPredictionHidesWhatWouldGiveItAwayUntilAnOptionIsChosen() throws IOException {
    open(QUESTION);
    assertEquals("Lane A", text("#lane-0-name"));
    assertFalse(lookup("#lane-0-role").query().isVisible());
    assertFalse(Focus.canBeSeen(lookup("#clock").query()));
    keys(KeyCode.DIGIT1);
    ticks(2);
    assertEquals("A: strict", text("#lane-0-name"));
    assertTrue(Focus.canBeSeen(lookup("#clock").query()));
    assertFalse(text("#prediction").contains("forgives"));
    ticks(90);
    assertTrue(text("#prediction").contains("Only coyote time forgives it."));
    assertFalse(isLit(".prompt"));
  }

  @Test
  void theRightOptionIsSaidToBeRight() throws IOException {
    open(QUESTION);
    click("#option-2");
    ticks(92);
    assertTrue(isLit(".prompt"));
  }

  @Test
  void theSceneChoosesWhichTechniquesSpeak() throws IOException {
    open("[show]\nexplain = ['ForgivingJump']\n");
    seek(36);
    assertEquals(
        "tick 33: jump refused: left the ground 4 ticks ago, coyote time is 0", text("#why-0"));
    open("[show]\nexplain = ['camera']\n");
    seek(36);
    assertFalse(words(".why-lines").contains("jump"));
  }

  @Test
  void aPictureIsExportedWithOrWithoutItsPlot() throws IOException {
    open("");
    pick("export-png", folder.resolve("with.png"));
    MenuButton menu = lookup("#file").query();
    act(() -> menu.getItems().stream()
        .filter(item -> "export-captions".equals(item.getId()))
        .forEach(item -> ((CheckMenuItem) item).setSelected(false)));
    pick("export-png", folder.resolve("without.png"));
    int with = ImageIO.read(folder.resolve("with.png").toFile()).getHeight();
    int without = ImageIO.read(folder.resolve("without.png").toFile()).getHeight();
    assertEquals(lookup("#stage").<Region>query().getHeight(), without, 1);
    assertTrue(with > without + 100, with + " against " + without);
  }

  /** The lines of the step's code that are marked as having run, each followed by its values. */
  private List<String> linesThatRan() {
    return lookup(".quote-line").queryAll().stream()
        .filter(line -> line.getPseudoClassStates().contains(PseudoClass.getPseudoClass("on")))
        .map(line -> line.lookupAll(".piece").stream()
                .map(piece -> ((Text) piece).getText())
                .collect(Collectors.joining())
                .strip()
            + " | " + ((Label) ((Parent) line).getChildrenUnmodifiable().get(2)).getText())
        .toList();
  }

  @Test
  void scrubbingShowsTheIfGoTheOtherWay() {
    openChapter("4");
    act(() -> model.goTo(1));
    click("#option-3");
    act(() -> model.session().setPlaying(false));
    seek(33);
    assertEquals(
        List.of(
            "public boolean shouldJump(int coyoteTicks, int bufferTicks) { | coyoteTicks: 6,  bufferTicks: 6",
            "if (ticksSinceGround > coyoteTicks) { | ticksSinceGround: 4",
            "if (ticksSincePress > bufferTicks) { | ticksSincePress: 0",
            "ticksSincePress = LONG_AGO; | ticksSincePress: 1000000",
            "ticksSinceGround = LONG_AGO; | ticksSinceGround: 1000000",
            "return true; | "),
        linesThatRan());
    seek(32);
    assertEquals(
        "return false; // the key was not pressed recently | ", linesThatRan().get(3));
    seek(34);
    assertEquals(
        "return false; // the ground was left too long ago | ", linesThatRan().get(2));
  }
}
