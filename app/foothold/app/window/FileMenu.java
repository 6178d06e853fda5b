package foothold.app.window;

import foothold.app.export.Exports;
import foothold.app.look.Host;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.viewmodel.TopBarViewModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Opening, saving and exporting. */
final class FileMenu extends MenuButton {
  private final AppModel model;
  private final Host host;

  private final List<MenuItem> forLevels = new ArrayList<>();
  private final List<MenuItem> exporters = new ArrayList<>();

  FileMenu(
      AppModel model,
      TopBarViewModel state,
      Host host,
      Exporter exporter,
      Sheet sheet,
      LevelSaver saver) {
    super("File");
    this.model = model;
    this.host = host;
    setId("file");
    getStyleClass().add("compact");
    setMinWidth(USE_PREF_SIZE);
    add(
        "open-scene",
        "Open a scene or a Tiled map…",
        () -> host.fileToOpen("Scenes and maps", "*.toml", "*.tmx", "*.tmj", "*.json", "*.xml")
            .ifPresent(model::open));
    add(
        "open-folder",
        "Open a folder of lessons…",
        () -> host.folderToOpen().ifPresent(model::open));
    add(
        "race",
        "Race my own controller…",
        () -> host.fileToOpen("Java", "*.java").ifPresent(model.workshop()::race));
    CheckMenuItem own = new CheckMenuItem("Play with my own techniques");
    own.setId("own-techniques");
    own.setOnAction(event -> {
      model.attempt(() -> model.useOwnTechniques(!model.usesOwnTechniques()));
      own.setSelected(model.usesOwnTechniques());
    });
    getItems().add(own);
    add(
        "open-hand-in",
        "Watch a hand-in…",
        () -> host.fileToOpen("Hand-ins", "*.json").ifPresent(model.review()::open));
    MenuItem otherTakes =
        add("other-takes", "Watch another take of that hand-in…", model.review()::chooseAgain);
    getItems().add(new SeparatorMenuItem());
    forLevels.add(add("save-level", "Save the level as…", saver::saveAs));
    export(
        "save-stage",
        "Save the stage as a scene…",
        "-take.toml",
        file -> exports().stage(file));
    export("export-png", "Export a picture…", ".png", exporter::png);
    forLevels.add(export("export-gif", "Export an animated GIF…", ".gif", exporter::gif));
    CheckMenuItem captions = new CheckMenuItem("With the plots and captions");
    captions.setId("export-captions");
    captions.selectedProperty().bindBidirectional(exporter.withCaptions);
    getItems().add(captions);
    export("export-trace", "Export the trace…", "-trace.csv", file -> exports().trace(file));
    forLevels.add(export(
        "export-scorecard",
        "Export the scorecard…",
        "-scorecard.csv",
        file -> exports().scorecard(file)));
    MenuItem game = add(
        "export-game",
        "Export a game that stands alone…",
        new GameSheet(model, sheet, host)::export);
    forLevels.add(game);
    exporters.add(game);
    getItems().add(new SeparatorMenuItem());
    forLevels.add(
        export("save-game", "Save the game…", ".save", file -> exports().game(file)));
    forLevels.add(add(
        "load-game",
        "Load a saved game…",
        () -> host.fileToOpen("Saved games", "*.save").ifPresent(model::loadGame)));
    getItems().add(new SeparatorMenuItem());
    add("reset", "Reset…", () -> new ResetSheet(model, sheet).show());
    otherTakes.visibleProperty().bind(state.hasHandIn);
    for (MenuItem item : getItems()) {
      // While the editor is open, the stage is out of date and out of sight.
      item.disableProperty()
          .bind(state.isLevel.flatMap(isLevel -> state.isEditing.map(isEditing ->
              (forLevels.contains(item) && !isLevel) || (exporters.contains(item) && isEditing))));
    }
  }

  private Exports exports() {
    return new Exports(model.sceneModel());
  }

  private MenuItem export(String id, String text, String ending, Consumer<Path> write) {
    MenuItem item = add(
        id,
        text,
        () -> host.fileToWrite(exports().name(ending))
            .map(model.inputs()::checkOutput)
            .ifPresent(write));
    exporters.add(item);
    return item;
  }

  private MenuItem add(String id, String text, Runnable action) {
    MenuItem item = Widgets.item(new MenuItem(), text, () -> model.attempt(action));
    item.setId(id);
    getItems().add(item);
    return item;
  }
}
