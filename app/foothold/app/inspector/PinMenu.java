package foothold.app.inspector;

import atlantafx.base.theme.Styles;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.TuningViewModel;
import foothold.engine.catalog.Catalog;
import foothold.engine.catalog.Feature;
import foothold.engine.scene.Scene;
import foothold.engine.tuning.Tunable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Chooses the sliders that stay on screen while presenting. */
public final class PinMenu extends MenuButton {
  private final TuningViewModel model;

  public PinMenu(TuningViewModel model) {
    super("Sliders");
    this.model = model;
    setId("pins");
    getStyleClass().addAll("compact", Styles.FLAT);
    setMinWidth(USE_PREF_SIZE);
    Widgets.fillWhenOpened(this, this::items);
  }

  private List<MenuItem> items() {
    Scene scene = model.contents.getValue().scene();
    List<MenuItem> items = new ArrayList<>();
    Stream.concat(scene.show().sliders().stream(), model.pinned.getValue().stream())
        .distinct()
        .forEach(tunable -> items.add(item(tunable)));
    items.add(new SeparatorMenuItem());
    for (Feature feature : Catalog.features(scene.subject())) {
      Menu menu = new Menu(feature.title());
      feature.tunables().forEach(tunable -> menu.getItems().add(item(tunable)));
      if (!menu.getItems().isEmpty()) {
        items.add(menu);
      }
    }
    return items;
  }

  private MenuItem item(Tunable<?> tunable) {
    return Widgets.checkItem(
        tunable.label(), model.isPinned(tunable), () -> model.togglePin(tunable));
  }
}
