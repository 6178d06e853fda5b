package foothold.app.lesson;

import atlantafx.base.theme.Styles;
import foothold.app.look.Host;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.Reader;
import java.util.EnumMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The tabs on the left: the lesson, the source, and the tick at the cursor. */
public final class ReadingPane extends VBox {
  private final AppModel model;
  private final StepView lesson;
  private final TickView tick;
  private final Map<Reader.Tab, Button> tabs = new EnumMap<>(Reader.Tab.class);

  /** Built when first wanted, because the code editor is slow to load. */
  private @Nullable SourceView source;

  public ReadingPane(AppModel model, Host host, Sheet sheet) {
    this.model = model;
    setId("reading");
    lesson = new StepView(model, host::browse, sheet);
    tick = new TickView(model);
    addTab(Reader.Tab.LESSON, "lesson-tab", "Lesson");
    addTab(Reader.Tab.SOURCE, "source-tab", "Source");
    addTab(Reader.Tab.TICK, "tick-tab", "This tick");
    VBox.setVgrow(lesson, Priority.ALWAYS);
    VBox.setVgrow(tick, Priority.ALWAYS);
    getChildren()
        .addAll(Widgets.styled(new HBox(tabs.values().toArray(Node[]::new)), "tabs"), lesson, tick);
    getStyleClass().add("reading");
  }

  private void addTab(Reader.Tab tab, String id, String title) {
    tabs.put(
        tab, Widgets.button(id, title, () -> model.reader().show(tab), Styles.FLAT, "tab-button"));
  }

  public void refresh() {
    Reader.Tab open = model.reader().tab();
    tabs.forEach((tab, button) -> Widgets.setOn(button, tab == open));
    Widgets.setShown(lesson, open == Reader.Tab.LESSON);
    Widgets.setShown(tick, open == Reader.Tab.TICK);
    lesson.refresh();
    if (tick.isVisible()) {
      tick.refresh();
    }
    if (open == Reader.Tab.SOURCE && source == null) {
      source = new SourceView(model);
      VBox.setVgrow(source, Priority.ALWAYS);
      getChildren().add(source);
    }
    if (source != null) {
      Widgets.setShown(source, open == Reader.Tab.SOURCE);
      source.refresh();
    }
  }
}
