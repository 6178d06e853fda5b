package foothold.app.inspector;

import foothold.app.look.KeyNames;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.content.files.TuningText;
import foothold.content.files.Typed;
import foothold.engine.problem.Place;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The inspector's heading: undo, redo, reset, and ways of taking a tuning elsewhere. */
final class TuningBar extends HBox {
  private final AppModel model;
  private final Sheet sheet;
  private final Button undo;
  private final Button redo;

  TuningBar(AppModel model, Sheet sheet) {
    this.model = model;
    this.sheet = sheet;
    SceneModel sceneModel = model.sceneModel();
    undo = Widgets.iconButton(
        "undo",
        Feather.CORNER_UP_LEFT,
        "Undo (" + KeyNames.command("Z") + ")",
        sceneModel.history()::undo);
    redo = Widgets.iconButton(
        "redo",
        Feather.CORNER_UP_RIGHT,
        "Redo (" + KeyNames.command("Y") + ")",
        sceneModel.history()::redo);
    getChildren().addAll(Widgets.label("Tuning", "section"), Widgets.spacer(), undo, redo);
    if (sceneModel.session().hasTime()) {
      getChildren()
          .addAll(
              Widgets.iconButton(
                  "keep-preset", Feather.BOOKMARK, "Keep this tuning as a preset", this::keep),
              Widgets.iconButton(
                  "copy-tuning", Feather.COPY, "Copy this tuning, as TOML or Java", this::copy));
    }
    getChildren()
        .add(Widgets.explained(
            Widgets.button("reset-all", "Reset", sceneModel::resetAll, "compact"),
            "Put everything back as the scene has it."));
    getStyleClass().addAll("row", "tuning-bar");
  }

  void refresh() {
    undo.setDisable(!model.sceneModel().history().canUndo());
    redo.setDisable(!model.sceneModel().history().canRedo());
  }

  private Tuning tuning() {
    return model.session().tuning(model.sceneModel().chosen());
  }

  private void keep() {
    sheet.ask(
        "Keep as a preset",
        "It joins the list of presets in every scene. One of yours with the same name is replaced.",
        "",
        "Keep",
        name -> model.offerings().keep(name, model.sceneModel().chosen(), tuning()));
  }

  private void copy() {
    TextField pixels = Widgets.styled(new TextField("1"), "compact", "number");
    pixels.setId("pixels-per-tile");
    sheet.show(
        "Copy the tuning",
        List.of(
            Widgets.paragraph(
                "Leave this at 1 for tiles, or type the size of your own game's tiles for pixels."),
            Widgets.row(Widgets.label("Pixels to a tile"), pixels)),
        sheet.answer(
            "copy-toml",
            "Copy as TOML",
            () -> Widgets.copy(TuningText.toml(tuning(), scale(pixels)))),
        sheet.answer(
            "copy-java",
            "Copy as Java",
            () -> Widgets.copy(TuningText.java(tuning(), scale(pixels)))));
  }

  private static double scale(TextField field) {
    Quantity scale = Quantity.of("that", "", Unit.FRAMES, 1, 1000, 16, "");
    return Typed.value(scale, field.getText(), Place.of("pixels")).value();
  }
}
