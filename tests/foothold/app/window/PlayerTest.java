package foothold.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.api.Vector2;
import foothold.app.input.Pad;
import foothold.engine.camera.Shake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A player uses a gamepad, the mouse, and keys of their own. */
class PlayerTest extends WindowFixture {
  @Test
  void aGamepadPluggedInLateTakesOverAndWalksAtHalfSpeed() {
    openChapter("3");
    ticks(5);
    pad = new Pad.Reading(Set.of(), new Vector2(0.575, 0), Vector2.ZERO);
    ticks(12);
    assertEquals(4, read(0, "player.vx"));
    pad = Pad.Reading.NOTHING;
    ticks(12);
    assertEquals(0, read(0, "player.vx"));
  }

  @Test
  void aKeyIsRebound() {
    openChapter("3");
    push(KeyCode.F1);
    redraw();
    click("#bind-jump-0");
    push(KeyCode.SHIFT);
    assertTrue(text("#rebind-prompt").contains("in use"));
    push(KeyCode.P);
    assertTrue(text("#rebind-prompt").startsWith("P is in use"));
    push(KeyCode.UP);
    push(KeyCode.ESCAPE);
    hold(KeyCode.UP, 3);
    assertEquals(1, read(0, "player.jumps"));
    assertEquals(List.of("↑", "Space"), List.of(text("#key-jump"), text("#key-up")));
  }

  @Test
  void aClickThrowsTheHookAtThePointer() {
    openChapter("20");
    Bounds stage =
        lookup("#stage").query().localToScreen(lookup("#stage").query().getLayoutBounds());
    moveTo(stage.getMinX() + 170, stage.getMinY() + 110);
    moveBy(1, 0).clickOn(MouseButton.PRIMARY);
    ticks(15);
    assertEquals(1, read(0, "hook.attached"));
    assertTrue(read(0, "hook.x") > read(0, "player.x") + 2);
  }

  @Test
  void reducedMotionStillsThePictureAndNotTheRun() {
    act(() -> model.open(Path.of("chapters/15-camera/shake.toml")));
    while (read(0, "camera.shake") < 0.15) {
      ticks(1);
    }
    act(() -> model.session().setPlaying(false));
    double shake = read(0, "camera.shake");
    List<Integer> shaken = picture();
    act(() -> model.memory().prefer(now -> now.withReducedMotion(true)));
    List<Integer> still = picture();
    assertNotEquals(shaken, still);
    assertEquals(shake, read(0, "camera.shake"));
    act(() -> {
      model.memory().prefer(now -> now.withReducedMotion(false));
      model.sceneModel().tune(List.of(Shake.SIZE.set(0.0)));
      model.session().recast(model.session().lanes());
    });
    assertEquals(still, picture());
  }

  private List<Integer> picture() {
    WritableImage image = new WritableImage(600, 400);
    interact(() -> {
      lookup("#stage Canvas").query().snapshot(null, image);
    });
    return IntStream.range(0, 400)
        .mapToObj(row -> image.getPixelReader().getArgb(100, row))
        .toList();
  }

  @Test
  void aRoomOfTheTourLeadsToItsChapter() {
    openChapter("0");
    ticks(330);
    click("#sign-20");
    assertEquals("20 Grappling hook", text("#chapters"));
  }

  @Test
  void aGameIsSavedAndLoadedAndABadSaveChangesNothing(@TempDir Path folder) throws IOException {
    openChapter("22");
    ticks(90);
    double x = read(0, "player.x");
    pick("save-game", folder.resolve("game.save"));
    ticks(40);
    act(() -> model.attempt(() -> model.loadGame(folder.resolve("game.save"))));
    assertEquals(
        List.of(0.0, x, 1.0),
        List.of(read(0, "tick"), read(0, "player.x"), read(0, "door1.state")));
    Files.writeString(folder.resolve("game.save"), "format = 9");
    act(() -> model.attempt(() -> model.loadGame(folder.resolve("game.save"))));
    assertTrue(text("#banner").contains("format 9 is newer"));
    assertEquals(x, read(0, "player.x"));
  }
}
