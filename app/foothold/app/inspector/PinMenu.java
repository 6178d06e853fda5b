package foothold.app.inspector;

import atlantafx.base.theme.Styles;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.ViewOptions;
import foothold.engine.catalog.Catalog;
import foothold.engine.catalog.Feature;
import foothold.engine.scene.Scene;
import foothold.engine.tuning.Tunable;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Chooses the sliders that stay on screen while presenting. */
public final class PinMenu extends MenuButton {
  private final AppModel model;

  public PinMenu(AppModel model) {
    super("Sliders");
    this.model = model;
    setId("pins");
    getStyleClass().addAll("compact", Styles.FLAT);
    setMinWidth(USE_PREF_SIZE);
    getItems().add(new MenuItem());
    setOnShowing(event -> fill());
  }

  private void fill() {
    Scene scene = model.session().scene();
    getItems().clear();
    Stream.concat(scene.show().sliders().stream(), model.sceneModel().view().pinned().stream())
        .distinct()
        .forEach(tunable -> getItems().add(item(tunable)));
    getItems().add(new SeparatorMenuItem());
    for (Feature technique : Catalog.features(scene.subject())) {
      Menu menu = new Menu(technique.title());
      technique.tunables().forEach(tunable -> menu.getItems().add(item(tunable)));
      if (!menu.getItems().isEmpty()) {
        getItems().add(menu);
      }
    }
  }

  private MenuItem item(Tunable<?> tunable) {
    ViewOptions view = model.sceneModel().view();
    CheckMenuItem item =
        Widgets.item(new CheckMenuItem(), tunable.label(), () -> view.togglePin(tunable));
    item.setSelected(view.pinned().contains(tunable));
    return item;
  }
}
