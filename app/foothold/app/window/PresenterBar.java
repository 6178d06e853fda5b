package foothold.app.window;

import atlantafx.base.theme.Styles;
import foothold.app.inspector.PinMenu;
import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.WindowViewModel;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Stands in for the top bar in front of a class: where we are, what is pinned, and the way out. */
final class PresenterBar extends HBox {
  PresenterBar(WindowViewModel model) {
    Label title = Bind.text(Widgets.paragraph("", "strong"), model.topBar.stepTitle);
    title.setId("presented");
    getChildren()
        .addAll(
            title,
            Widgets.spacer(),
            Widgets.button("present-code", "Code", model.panes::toggleCode, Styles.FLAT, "compact"),
            new PinMenu(model.tuning),
            Widgets.iconButton(
                "stop-presenting",
                Feather.MINIMIZE,
                "Stop presenting (Esc)",
                model.panes::togglePresenting));
    getStyleClass().addAll("row", "top-bar");
    Bind.shown(this, model.panes.isPresenting);
  }
}
