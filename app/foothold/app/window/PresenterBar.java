package foothold.app.window;

import foothold.app.inspector.PinMenu;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.content.lesson.LessonStep;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Stands in for the top bar in front of a class: where we are, what is pinned, and the way out. */
final class PresenterBar extends HBox {
  private final AppModel model;
  private final Label title = Widgets.label("", "strong");

  PresenterBar(AppModel model, Runnable leave) {
    this.model = model;
    title.setId("presented");
    getChildren()
        .addAll(
            title,
            Widgets.spacer(),
            new PinMenu(model),
            Widgets.iconButton(
                "stop-presenting", Feather.MINIMIZE, "Stop presenting (Esc)", leave));
    getStyleClass().addAll("row", "top-bar");
  }

  void refresh() {
    title.setText(model
        .reader()
        .step()
        .map(LessonStep::title)
        .orElse(model.session().scene().title()));
  }
}
