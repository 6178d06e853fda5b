package foothold.app.editor;

import atlantafx.base.theme.Styles;
import foothold.app.look.Bind;
import foothold.app.look.Palette;
import foothold.app.look.Widgets;
import foothold.app.stage.art.Brush;
import foothold.app.stage.art.LevelArt;
import foothold.app.stage.art.Viewport;
import foothold.app.viewmodel.EditorViewModel;
import foothold.content.files.SceneReader;
import foothold.engine.catalog.Catalog;
import foothold.engine.entity.EntityType;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.world.Tile;
import foothold.technique.editing.Cell;
import java.util.Optional;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.paint.Color;

/** A button for each glyph, showing it as the stage would. */
final class TilePicker extends FlowPane {
  private static final double SIDE = 28;

  private final EditorViewModel model;

  TilePicker(EditorViewModel model) {
    super(2, 2);
    this.model = model;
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
            "glyph-" + (int) glyph,
            "",
            () -> model.editor.pick(glyph),
            Styles.FLAT,
            "swatch",
            "choice"),
        name + "  " + glyph);
    button.setAccessibleText(name);
    Bind.follow(button, model.palette, palette -> button.setGraphic(swatch(glyph, palette)));
    getChildren().add(Bind.lit(button, model.glyph.map(Optional.of(glyph)::equals)));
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
