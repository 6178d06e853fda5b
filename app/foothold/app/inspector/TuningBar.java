package foothold.app.inspector;

import foothold.app.look.Bind;
import foothold.app.look.KeyNames;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.TuningViewModel;
import foothold.content.files.TuningText;
import foothold.content.files.Typed;
import foothold.engine.problem.Place;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Unit;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The inspector's heading: undo, redo, reset, and ways of taking a tuning elsewhere. */
final class TuningBar extends HBox {
  private final TuningViewModel model;
  private final Sheet sheet;

  TuningBar(TuningViewModel model, boolean isLevel, Sheet sheet) {
    this.model = model;
    this.sheet = sheet;
    Button undo = Widgets.iconButton(
        "undo", Feather.CORNER_UP_LEFT, "Undo (" + KeyNames.command("Z") + ")", model::undo);
    Button redo = Widgets.iconButton(
        "redo", Feather.CORNER_UP_RIGHT, "Redo (" + KeyNames.command("Y") + ")", model::redo);
    getChildren()
        .addAll(
            Widgets.label("Tuning", "section"),
            Widgets.spacer(),
            Bind.enabled(undo, model.canUndo),
            Bind.enabled(redo, model.canRedo));
    if (isLevel) {
      getChildren()
          .addAll(
              Widgets.iconButton(
                  "keep-preset", Feather.BOOKMARK, "Keep this tuning as a preset", this::keep),
              Widgets.iconButton(
                  "copy-tuning", Feather.COPY, "Copy this tuning, as TOML or Java", this::copy));
    }
    getChildren()
        .add(Widgets.explained(
            Widgets.button("reset-all", "Reset", model::resetAll, "compact"),
            "Put everything back as the scene has it."));
    getStyleClass().addAll("row", "tuning-bar");
  }

  private void keep() {
    sheet.ask(
        "Keep as a preset",
        "It joins the list of presets in every scene. One of yours with the same name is replaced.",
        "",
        "Keep",
        model::keepAsPreset);
  }

  private void copy() {
    TextField pixels = Widgets.styled(new TextField("1"), "compact", "number");
    pixels.setId("pixels-per-tile");
    sheet.show(
        "Copy the tuning",
        List.of(
            Widgets.paragraph(
                "Leave this at 1 for tiles, or type the size of your own game's tiles for pixels."),
            Widgets.row(Widgets.labelFor(pixels, "Pixels to a tile"), pixels)),
        sheet.answer(
            "copy-toml",
            "Copy as TOML",
            () -> Widgets.copy(TuningText.toml(model.tuning(), scale(pixels)))),
        sheet.answer(
            "copy-java",
            "Copy as Java",
            () -> Widgets.copy(TuningText.java(model.tuning(), scale(pixels)))));
  }

  private static double scale(TextField field) {
    Quantity scale = Quantity.of("that", "", Unit.FRAMES, 1, 1000, 16, "");
    return Typed.value(scale, field.getText(), Place.of("pixels")).value();
  }
}
