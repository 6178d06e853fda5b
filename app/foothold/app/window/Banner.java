package foothold.app.window;

import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says what was wrong with the last file, or else what has just been done. Whatever was running goes on underneath. */
final class Banner extends HBox {
  private final AppModel model;
  private final Label message = Widgets.paragraph("");
  private final FontIcon icon = new FontIcon(Feather.ALERT_TRIANGLE);

  Banner(AppModel model) {
    this.model = model;
    message.setId("banner");
    getChildren()
        .addAll(
            icon,
            message,
            Widgets.spacer(),
            Widgets.iconButton("dismiss", Feather.X, "Dismiss", model::dismissProblem));
    getStyleClass().addAll("row", "banner");
  }

  void refresh() {
    boolean isAllWell = model.problem().isEmpty();
    message.setText((model.problem() + "\n" + model.notice()).strip());
    icon.setIconCode(isAllWell ? Feather.INFO : Feather.ALERT_TRIANGLE);
    Widgets.setOn(this, isAllWell);
    Widgets.setShown(this, !message.getText().isEmpty());
  }
}
