package foothold.app.window;

import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.engine.catalog.Comparison;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The chapter picker, Compare, and the buttons that change the whole window. */
final class TopBar extends HBox {
  private final AppModel model;
  private final ChapterPicker chapters;
  private final FileMenu files;
  private final Button previous;
  private final Button next;
  private final MenuButton compare =
      Widgets.unsqueezed(Widgets.menu("compare", "Compare", "compact"));
  private final Map<Comparison, RadioMenuItem> comparisons = new EnumMap<>(Comparison.class);

  TopBar(AppModel model, FileMenu files, List<Button> windowButtons) {
    this.files = files;
    this.model = model;
    chapters = new ChapterPicker(model);
    previous = Widgets.iconButton(
        "previous-chapter", Feather.CHEVRON_LEFT, "Previous chapter", () -> turn(-1));
    next = Widgets.iconButton("next-chapter", Feather.CHEVRON_RIGHT, "Next chapter", () -> turn(1));
    for (Comparison comparison : Comparison.values()) {
      comparisons.put(
          comparison,
          Widgets.item(
              new RadioMenuItem(),
              comparison.label(),
              () -> model.attempt(() -> model.sceneModel().compare(comparison))));
    }
    compare.getItems().addAll(comparisons.values());
    compare.setGraphic(new FontIcon(Feather.COLUMNS));
    getChildren()
        .addAll(
            Widgets.unsqueezed(Widgets.label("Foothold", "brand")),
            chapters,
            previous,
            next,
            Widgets.spacer(),
            files,
            compare);
    getChildren().addAll(windowButtons);
    getStyleClass().addAll("row", "top-bar");
  }

  private void turn(int direction) {
    model
        .reader()
        .neighbour(direction)
        .ifPresent(chapter -> model.attempt(() -> model.open(model.reader().book(), chapter, 0)));
  }

  void refresh() {
    SceneModel sceneModel = model.sceneModel();
    chapters.refresh();
    files.refresh();
    previous.setDisable(model.reader().neighbour(-1).isEmpty());
    next.setDisable(model.reader().neighbour(1).isEmpty());
    compare.setDisable(!sceneModel.session().hasTime()
        || sceneModel.isBlind()
        || model.drafting().editor().isPresent());
    compare.setText(
        sceneModel.comparison() == Comparison.NONE
            ? "Compare"
            : sceneModel.comparison().label());
    comparisons.forEach(
        (comparison, item) -> item.setSelected(comparison == sceneModel.comparison()));
  }
}
