package foothold.app.window;

import foothold.app.desk.Desk;
import foothold.app.inspector.PinMenu;
import foothold.app.look.Widgets;
import foothold.content.lesson.LessonStep;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Stands in for the top bar in front of a class: where we are, what is pinned, and the way out. */
final class PresenterBar extends HBox {
  private final Desk desk;
  private final Label title = Widgets.label("", "strong");

  PresenterBar(Desk desk, Runnable leave) {
    this.desk = desk;
    title.setId("presented");
    getChildren()
        .addAll(
            title,
            Widgets.spacer(),
            new PinMenu(desk),
            Widgets.iconButton(
                "stop-presenting", Feather.MINIMIZE, "Stop presenting (Esc)", leave));
    getStyleClass().addAll("row", "top-bar");
  }

  void refresh() {
    title.setText(desk.reader()
        .step()
        .map(LessonStep::title)
        .orElse(desk.session().scene().title()));
  }
}
