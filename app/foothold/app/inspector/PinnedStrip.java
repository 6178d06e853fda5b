package foothold.app.inspector;

import foothold.app.look.Bind;
import foothold.app.look.Picker;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.viewmodel.TuningViewModel;
import foothold.engine.tuning.Tunable;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** While presenting: the pinned sliders, and the lanes that they change, in a row under the stage. */
public final class PinnedStrip extends WrappingRow {
  private record Contents(TuningViewModel.Contents inspector, List<Tunable<?>> pinned) {}

  public PinnedStrip(TuningViewModel model) {
    super(16);
    setId("pinned");
    getStyleClass().add("pinned");
    Bind.shown(this, model.pinned.map(pinned -> !pinned.isEmpty()));
    Bind.children(
        this,
        model.contents.flatMap(
            inspector -> model.pinned.map(pinned -> new Contents(inspector, pinned))),
        contents -> controls(model, contents));
  }

  private static List<Node> controls(TuningViewModel model, Contents contents) {
    List<Node> nodes = new ArrayList<>();
    if (!contents.pinned().isEmpty() && LanePickers.hasScope(contents.inspector())) {
      Picker<?> scope = LanePickers.scope("pinned-scope", model, contents.inspector());
      Label label = Widgets.label("Change");
      label.setLabelFor(scope);
      nodes.add(new VBox(label, scope));
    }
    contents.pinned().forEach(tunable -> nodes.add(TunableRow.of(model, tunable)));
    return nodes;
  }
}
