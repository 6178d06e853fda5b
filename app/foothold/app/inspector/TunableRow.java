package foothold.app.inspector;

import foothold.app.look.Widgets;
import foothold.app.model.SceneModel;
import foothold.engine.catalog.Catalog;
import foothold.engine.scene.Lane;
import foothold.engine.simulation.Fan;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Text;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The control for one tunable, with a button that puts it back. */
abstract class TunableRow extends VBox {
  final SceneModel sceneModel;
  final Button reset;
  final Button sweep;
  private final Tunable<?> tunable;

  TunableRow(SceneModel sceneModel, Tunable<?> tunable) {
    this.sceneModel = sceneModel;
    this.tunable = tunable;
    reset = Widgets.iconButton(
        id("reset"),
        Feather.ROTATE_CCW,
        "Put " + tunable.label() + " back",
        () -> sceneModel.reset(tunable));
    reset.getStyleClass().add("tiny");
    sweep = Widgets.iconButton(
        id("sweep"),
        Feather.WIND,
        "Try " + tunable.label() + " across its range, and draw every path",
        () -> sceneModel.sweeper().toggle(tunable));
    sweep.getStyleClass().addAll("tiny", "sweep");
    Widgets.setShown(sweep, sceneModel.session().hasTime() && Fan.canSweep(tunable));
    getStyleClass().add("tunable");
  }

  static TunableRow of(SceneModel sceneModel, Tunable<?> tunable) {
    if (tunable instanceof Quantity quantity) {
      return new QuantityRow(sceneModel, quantity);
    }
    if (tunable instanceof Text text) {
      return new TextRow(sceneModel, text);
    }
    return tunable instanceof Toggle toggle
        ? new ToggleRow(sceneModel, toggle)
        : new ChoiceRow<>(sceneModel, (Choice<?>) tunable);
  }

  final String id(String part) {
    return part + "-" + tunable.key().replace('.', '-');
  }

  final <T extends Control> T explained(T control) {
    return Widgets.explained(control, tunable.help() + "\n\nIn a scene file: " + tunable.key());
  }

  /** Shows the tunings of the lanes in scope. Those that it has no effect in are left out. */
  final void refresh() {
    List<Lane> lanes = sceneModel.inScope();
    List<Lane> affected = lanes.stream()
        .filter(lane -> Catalog.applies(tunable, lane.controller()))
        .toList();
    boolean idle = affected.isEmpty() && !sceneModel.isBlind();
    setDisable(idle);
    Widgets.setOn(sweep, sceneModel.sweeper().tunable().equals(Optional.of(tunable)));
    reset.setVisible(lanes.stream()
        .anyMatch(lane -> sceneModel.session().tuning(lane).differs(lane.tuning(), tunable)));
    Widgets.setOn(this, reset.isVisible());
    show(
        (affected.isEmpty() ? lanes : affected)
            .stream().map(sceneModel.session()::tuning).toList(),
        idle ? tunable.label() + ": does not apply" : tunable.label());
  }

  abstract void show(List<Tuning> tunings, String caption);
}
