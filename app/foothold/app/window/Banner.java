package foothold.app.window;

import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.TopBarViewModel;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says what was wrong with the last file, or else what has just been done. Whatever was running goes on underneath. */
final class Banner extends HBox {
  Banner(TopBarViewModel model) {
    Label message = Bind.text(Widgets.paragraph(""), model.message);
    message.setId("banner");
    FontIcon icon = new FontIcon(Feather.INFO);
    Bind.follow(
        this,
        model.isAllWell,
        isAllWell -> icon.setIconCode(isAllWell ? Feather.INFO : Feather.ALERT_TRIANGLE));
    getChildren()
        .addAll(
            icon,
            message,
            Widgets.spacer(),
            Widgets.iconButton("dismiss", Feather.X, "Dismiss", model::dismissMessage));
    getStyleClass().addAll("row", "banner");
    Bind.lit(this, model.isAllWell);
    Bind.shown(this, model.message.map(text -> !text.isEmpty()));
  }
}
