package foothold.app.lesson;

import atlantafx.base.theme.Styles;
import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.model.Reader;
import foothold.app.viewmodel.PanesViewModel;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The tabs on the left: the lesson, the source, and the tick at the cursor. */
public final class ReadingPane extends VBox {
  private final PanesViewModel panes;

  /** {@code source} and {@code exercise} are made when first wanted, because the code editor is slow to load. */
  public ReadingPane(
      PanesViewModel panes,
      Region lesson,
      Supplier<Region> source,
      Region tick,
      Supplier<Region> exercise) {
    this.panes = panes;
    setId("reading");
    HBox tabs = Widgets.styled(
        new HBox(
            tab(Reader.Tab.LESSON, "lesson-tab", "Lesson"),
            Bind.shown(tab(Reader.Tab.CODE, "code-tab", "Your code"), panes.hasExercise),
            tab(Reader.Tab.SOURCE, "source-tab", "Source"),
            tab(Reader.Tab.TICK, "tick-tab", "This tick")),
        "tabs");
    Map<Reader.Tab, Region> pages =
        new EnumMap<>(Map.of(Reader.Tab.LESSON, lesson, Reader.Tab.TICK, tick));
    StackPane open = Bind.children(
        new StackPane(),
        panes.tab,
        tab -> List.of(pages.computeIfAbsent(
            tab, missing -> (missing == Reader.Tab.CODE ? exercise : source).get())));
    open.setMinSize(0, 0);
    VBox.setVgrow(open, Priority.ALWAYS);
    getChildren().addAll(Bind.shown(tabs, panes.isPresenting.map(presenting -> !presenting)), open);
    getStyleClass().add("reading");
  }

  private Button tab(Reader.Tab tab, String id, String title) {
    return Bind.lit(
        Widgets.button(id, title, () -> panes.show(tab), Styles.FLAT, "tab-button"),
        panes.tab.map(tab::equals));
  }
}
