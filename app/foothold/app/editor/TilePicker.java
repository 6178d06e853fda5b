package foothold.app.editor;

import atlantafx.base.theme.Styles;
import foothold.app.look.Changes;
import foothold.app.look.Palette;
import foothold.app.look.Widgets;
import foothold.app.stage.Brush;
import foothold.app.stage.LevelArt;
import foothold.app.stage.Viewport;
import foothold.content.files.SceneReader;
import foothold.engine.catalog.Catalog;
import foothold.engine.entity.EntityType;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.world.Tile;
import foothold.technique.editing.Cell;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.paint.Color;

/** A button for each glyph, showing it as the stage would. */
final class TilePicker extends FlowPane {
  private static final double SIDE = 28;

  private final Editor editor;
  private final Map<Character, Button> buttons = new LinkedHashMap<>();
  private final Changes drawn = new Changes();

  TilePicker(Editor editor) {
    super(2, 2);
    this.editor = editor;
    Catalog.TILES.stream()
        .filter(tile -> !tile.equals(Tile.EMPTY))
        .forEach(tile -> add(tile.glyph(), tile.name()));
    for (EntityType type : Catalog.ENTITIES) {
      Character glyph = type.glyph();
      if (glyph != null) {
        add(glyph, type.name());
      }
    }
  }

  private void add(char glyph, String name) {
    Button button = Widgets.explained(
        Widgets.button(
            "glyph-" + (int) glyph, "", () -> editor.pick(glyph), Styles.FLAT, "swatch", "choice"),
        name + "  " + glyph);
    button.setAccessibleText(name);
    buttons.put(glyph, button);
    getChildren().add(button);
  }

  void refresh(Palette palette) {
    buttons.forEach((glyph, button) ->
        Widgets.setOn(button, editor.tool().usesGlyph() && glyph == editor.glyph()));
    if (drawn.in(palette)) {
      buttons.forEach((glyph, button) -> button.setGraphic(swatch(glyph, palette)));
    }
  }

  private static Canvas swatch(char glyph, Palette palette) {
    Scene sample =
        SceneReader.parse("swatch", "start = [9, 0]\nmap = '''\n...\n." + glyph + ".\n'''");
    Canvas canvas = new Canvas(SIDE, SIDE);
    Viewport viewport = new Viewport(new Cell(1, 1).box().grown(0.1), SIDE / 1.2, 1);
    LevelArt.still(
        new Brush(canvas.getGraphicsContext2D(), viewport, palette),
        (Level) sample.subject(),
        EditorArt.of(sample).start(),
        Color.TRANSPARENT);
    return canvas;
  }
}
