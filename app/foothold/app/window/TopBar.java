package foothold.app.window;

import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.TopBarViewModel;
import foothold.engine.catalog.Comparison;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The chapter picker, Compare, and the buttons that change the whole window. */
final class TopBar extends HBox {
  TopBar(TopBarViewModel model, FileMenu files, List<Button> windowButtons) {
    Button previous = Widgets.iconButton(
        "previous-chapter", Feather.CHEVRON_LEFT, "Previous chapter", () -> model.turnChapter(-1));
    Button next = Widgets.iconButton(
        "next-chapter", Feather.CHEVRON_RIGHT, "Next chapter", () -> model.turnChapter(1));
    getChildren()
        .addAll(
            Widgets.unsqueezed(Widgets.label("Foothold", "brand")),
            new ChapterPicker(model),
            Bind.enabled(previous, model.hasPrevious),
            Bind.enabled(next, model.hasNext),
            Widgets.spacer(),
            files,
            compare(model));
    getChildren().addAll(windowButtons);
    getStyleClass().addAll("row", "top-bar");
  }

  private static MenuButton compare(TopBarViewModel model) {
    MenuButton menu = Widgets.unsqueezed(Widgets.menu("compare", "", "compact"));
    menu.setGraphic(new FontIcon(Feather.COLUMNS));
    for (Comparison comparison : Comparison.values()) {
      RadioMenuItem item =
          Widgets.item(new RadioMenuItem(), comparison.label(), () -> model.compare(comparison));

      menu.getItems().add(item);
      menu.addEventHandler(
          MenuButton.ON_SHOWING,
          event -> item.setSelected(model.comparison.getValue() == comparison));
    }
    Bind.text(menu, model.comparison.map(now -> now == Comparison.NONE ? "Compare" : now.label()));
    return Bind.enabled(menu, model.canCompare);
  }
}
