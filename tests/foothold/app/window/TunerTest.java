package foothold.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.api.Vector2;
import foothold.engine.simulation.Fan;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** Shaping a jump by eye. */
class TunerTest extends WindowFixture {
  @Test
  void draggingTheApexRedrawsTheJumpAsTheMouseMoves() {
    act(() -> model.open(Path.of("chapters/02-jumping/apex.toml")));
    ticks(60);
    assertFalse(model.session().isPlaying());
    Bounds stage =
        lookup("#stage").query().localToScreen(lookup("#stage").query().getLayoutBounds());
    // The map is 16 tiles wide, and rests on the bottom of the stage.
    double tile = stage.getWidth() / 16;
    Vector2 apex = model
        .session()
        .histories()
        .get(0)
        .frame(model.session().cursor())
        .pose()
        .box()
        .middle();
    moveTo(stage.getMinX() + apex.x() * tile, stage.getMaxY() - (8 - apex.y()) * tile);
    press(MouseButton.PRIMARY);
    for (double height : List.of(3.0, 4.0)) {
      moveBy(0, -tile);
      redraw();
      assertEquals(height, model.session().histories().get(0).read("flight.height", 100), 0.1);
      assertEquals(
          height,
          Double.parseDouble(
              lookup("#field-jump-height").queryTextInputControl().getText()),
          0.1);
    }
    release(MouseButton.PRIMARY);
    click("#reset-jump-height");
    assertEquals("13.33", lookup("#field-jump-speed").queryTextInputControl().getText());
  }

  @Test
  void aSliderCanBeSweptIntoAFan() {
    openChapter("2");
    click("#sweep-jump-speed");
    List<Fan.Blade> blades = model.sceneModel().fans().get(0).blades();
    assertEquals(
        List.of("4", "8.3", "13", "17", "21", "26", "30"),
        blades.stream().map(Fan.Blade::value).toList());
    assertEquals(7, blades.stream().map(Fan.Blade::stretches).distinct().count());
    assertTrue(model.session().take().edits().isEmpty(), "a sweep changes nothing");
    click("#sweep-jump-speed");
    assertEquals(List.of(), model.sceneModel().fans());
  }
}
