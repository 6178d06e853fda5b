package foothold.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import javafx.scene.canvas.Canvas;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Things that JavaFX gets wrong for a game unless it is told otherwise. */
class ToolkitFaultsTest extends WindowFixture {
  @BeforeEach
  void openRoom() {
    openChapter("3");
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 60, 144, 240})
  void aSecondIsSixtyTicksAtAnyPulseRate(int rate) {
    pulses(rate, rate);
    assertEquals(60, model.session().cursor());
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 60, 144, 240})
  void aJumpIsAsHighAtAnyPulseRate(int rate) {
    press(KeyCode.SPACE);
    pulses(rate, rate);
    assertEquals(2.7840277777777778, read(0, "flight.height"), 1e-9);
  }

  @Test
  void aLongStallIsNotCaughtUpWith() {
    pulses(1, 0.1);
    assertEquals(6, model.session().cursor());
  }

  @Test
  void aRepeatedKeyIsNoNewPress() {
    for (int repeat = 0; repeat < 30; repeat++) {
      interact(() -> window
          .getScene()
          .getRoot()
          .fireEvent(new KeyEvent(
              KeyEvent.KEY_PRESSED, "", "", KeyCode.SPACE, false, false, false, false)));
      ticks(4);
    }
    assertEquals(1, read(0, "player.jumps"));
  }

  @Test
  void aTapShorterThanATickCounts() {
    push(KeyCode.SPACE);
    ticks(2);
    assertEquals(1, read(0, "player.jumps"));
  }

  @Test
  void losingFocusLetsGoOfTheKeys() {
    press(KeyCode.RIGHT);
    ticks(8);
    assertEquals(8, read(0, "player.vx"));
    // The headless toolkit never takes the focus away, so the window is told as the toolkit would
    // tell it.
    interact(() -> com.sun.javafx.stage.WindowHelper.setFocused(window, false));
    ticks(8);
    assertEquals(0, read(0, "player.vx"));
  }

  @Test
  void spaceJumpsAndDoesNotPressTheLastButtonClicked() {
    click("#zoom-in");
    double zoom = model.sceneModel().view().zoom();
    hold(KeyCode.SPACE, 2);
    assertEquals(1, read(0, "player.jumps"));
    assertEquals(zoom, model.sceneModel().view().zoom());
  }

  @Test
  void theCanvasIsAsLargeAsTheStageAtAnyZoom() {
    act(() -> model.sceneModel().view().zoomBy(6));
    assertEquals(lookup("#stage").query().getLayoutBounds().getWidth(), canvas().getWidth(), 1);
  }

  @Test
  void nothingIsDrawnWhileTheWindowIsHidden() {
    ticks(12);
    interact(window::hide);
    ticks(30);
    assertEquals(12, model.session().cursor());
  }

  @Test
  void theDarkThemeReachesTheStage() {
    double light = skyBrightness();
    click("#theme");
    assertTrue(light > 0.8 && skyBrightness() < 0.4);
  }

  private Canvas canvas() {
    return lookup("#stage Canvas").queryAs(Canvas.class);
  }

  private double skyBrightness() {
    WritableImage picture = new WritableImage(400, 100);
    interact(() -> {
      canvas().snapshot(null, picture);
    });
    return picture.getPixelReader().getColor(300, 5).getBrightness();
  }
}
