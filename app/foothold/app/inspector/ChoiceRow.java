package foothold.app.inspector;

import foothold.app.look.Picker;
import foothold.app.look.Widgets;
import foothold.app.model.SceneModel;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Tuning;
import java.util.List;
import javafx.scene.control.Label;

/** A drop-down of the ways to do one job. */
final class ChoiceRow<T> extends TunableRow {
  private final Choice<T> choice;
  private final Label name;
  private final Picker<Choice.Option<T>> picker;

  ChoiceRow(SceneModel sceneModel, Choice<T> choice) {
    super(sceneModel, choice);
    this.choice = choice;
    name = explained(Widgets.label(choice.label(), "name"));
    picker = new Picker<>(
        id("choice"),
        choice.options(),
        Choice.Option::label,
        option -> sceneModel.tune(List.of(choice.set(option))));
    getChildren().addAll(Widgets.row(name, sweep, Widgets.spacer(), reset), picker);
  }

  @Override
  void show(List<Tuning> tunings, String caption) {
    name.setText(caption);
    picker.mirror(tunings.stream().map(tuning -> tuning.get(choice)).toList());
  }
}
