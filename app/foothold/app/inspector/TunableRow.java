package foothold.app.inspector;

import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.TunableState;
import foothold.app.viewmodel.TuningViewModel;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Text;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The control for one tunable, with a button that puts it back. */
abstract class TunableRow extends VBox {
  final TuningViewModel model;
  final Button reset;
  final Button sweep;
  final Label name = Widgets.paragraph("", "name");
  private final Tunable<?> tunable;

  TunableRow(TuningViewModel model, Tunable<?> tunable) {
    this.model = model;
    this.tunable = tunable;
    explained(name);
    reset = Widgets.iconButton(
        id("reset"),
        Feather.ROTATE_CCW,
        "Put " + tunable.label() + " back",
        () -> model.reset(tunable));
    reset.getStyleClass().add("tiny");
    sweep = Widgets.iconButton(
        id("sweep"),
        Feather.WIND,
        "Try " + tunable.label() + " across its range, and draw every path",
        () -> model.toggleSweep(tunable));
    sweep.getStyleClass().addAll("tiny", "sweep");
    Widgets.setShown(sweep, model.canSweep(tunable));
    getStyleClass().add("tunable");
  }

  static TunableRow of(TuningViewModel model, Tunable<?> tunable) {
    TunableRow row;
    if (tunable instanceof Quantity quantity) {
      row = new QuantityRow(model, quantity);
    } else if (tunable instanceof Text text) {
      row = new TextRow(model, text);
    } else if (tunable instanceof Toggle toggle) {
      row = new ToggleRow(model, toggle);
    } else {
      row = new ChoiceRow<>(model, (Choice<?>) tunable);
    }
    Bind.follow(row, model.stateOf(tunable), row::showState);
    return row;
  }

  final String id(String part) {
    return part + "-" + tunable.key().replace('.', '-');
  }

  final <T extends Control> T explained(T control) {
    return Widgets.explained(control, tunable.help() + "\n\nIn a scene file: " + tunable.key());
  }

  private void showState(TunableState state) {
    setDisable(state.isIdle());
    name.setText(state.caption());
    reset.setVisible(state.isChanged());
    Widgets.setOn(sweep, state.isSwept());
    Widgets.setOn(this, state.isChanged());
    show(state.tunings());
  }

  /** There is a tuning for each lane that the control reaches. */
  abstract void show(List<Tuning> tunings);
}
