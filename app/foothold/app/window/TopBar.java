package foothold.app.window;

import foothold.app.desk.Bench;
import foothold.app.desk.Desk;
import foothold.app.look.Widgets;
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
  private final Desk desk;
  private final ChapterPicker chapters;
  private final FileMenu files;
  private final Button previous;
  private final Button next;
  private final MenuButton compare =
      Widgets.unsqueezed(Widgets.menu("compare", "Compare", "compact"));
  private final Map<Comparison, RadioMenuItem> comparisons = new EnumMap<>(Comparison.class);

  TopBar(Desk desk, FileMenu files, List<Button> windowButtons) {
    this.files = files;
    this.desk = desk;
    chapters = new ChapterPicker(desk);
    previous = Widgets.iconButton(
        "previous-chapter", Feather.CHEVRON_LEFT, "Previous chapter", () -> turn(-1));
    next = Widgets.iconButton("next-chapter", Feather.CHEVRON_RIGHT, "Next chapter", () -> turn(1));
    for (Comparison comparison : Comparison.values()) {
      comparisons.put(
          comparison,
          Widgets.item(
              new RadioMenuItem(),
              comparison.label(),
              () -> desk.attempt(() -> desk.bench().compare(comparison))));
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
    desk.reader()
        .neighbour(direction)
        .ifPresent(chapter -> desk.attempt(() -> desk.open(desk.reader().book(), chapter, 0)));
  }

  void refresh() {
    Bench bench = desk.bench();
    chapters.refresh();
    files.refresh();
    previous.setDisable(desk.reader().neighbour(-1).isEmpty());
    next.setDisable(desk.reader().neighbour(1).isEmpty());
    compare.setDisable(!bench.session().hasTime()
        || bench.isBlind()
        || desk.drafting().editor().isPresent());
    compare.setText(
        bench.comparison() == Comparison.NONE ? "Compare" : bench.comparison().label());
    comparisons.forEach((comparison, item) -> item.setSelected(comparison == bench.comparison()));
  }
}
