package foothold.app.inspector;

import foothold.app.look.Widgets;
import foothold.app.viewmodel.TuningViewModel;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tuning;
import java.util.List;
import javafx.scene.control.CheckBox;

/** A check box. It shows a dash when the lanes disagree. */
final class ToggleRow extends TunableRow {
  private final Toggle toggle;
  private final CheckBox box = new CheckBox();

  ToggleRow(TuningViewModel model, Toggle toggle) {
    super(model, toggle);
    this.toggle = toggle;
    box.setId(id("toggle"));
    box.setOnAction(event -> model.set(toggle.set(box.isSelected())));
    box.textProperty().bind(name.textProperty());
    box.setWrapText(true);
    box.setMinHeight(USE_PREF_SIZE);
    getChildren().add(Widgets.row(explained(box), sweep, Widgets.spacer(), reset));
  }

  @Override
  void show(List<Tuning> tunings) {
    box.setSelected(tunings.stream().allMatch(tuning -> tuning.get(toggle)));
    box.setIndeterminate(
        !box.isSelected() && tunings.stream().anyMatch(tuning -> tuning.get(toggle)));
  }
}
