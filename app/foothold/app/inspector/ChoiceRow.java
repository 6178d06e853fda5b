package foothold.app.inspector;

import foothold.app.look.Picker;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.TuningViewModel;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Tuning;
import java.util.List;

/** A drop-down of the ways to do one job. */
final class ChoiceRow<T> extends TunableRow {
  private final Choice<T> choice;

  private final Picker<Choice.Option<T>> picker;

  ChoiceRow(TuningViewModel model, Choice<T> choice) {
    super(model, choice);
    this.choice = choice;

    picker = new Picker<>(
        id("choice"),
        choice.label(),
        choice.options(),
        Choice.Option::label,
        option -> model.set(choice.set(option)));
    name.setLabelFor(picker);
    getChildren().addAll(Widgets.row(name, sweep, Widgets.spacer(), reset), picker);
  }

  @Override
  void show(List<Tuning> tunings) {
    picker.mirror(tunings.stream().map(tuning -> tuning.get(choice)).toList());
  }
}
