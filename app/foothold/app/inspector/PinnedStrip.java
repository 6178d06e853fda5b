package foothold.app.inspector;

import foothold.app.look.Changes;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.engine.tuning.Tunable;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The pinned sliders, in a row under the stage. */
public final class PinnedStrip extends HBox {
  private final AppModel model;
  private final Changes built = new Changes();
  private final List<TunableRow> rows = new ArrayList<>();

  public PinnedStrip(AppModel model) {
    this.model = model;
    setId("pinned");
    getStyleClass().add("pinned");
  }

  public void refresh(boolean wanted) {
    SceneModel sceneModel = model.sceneModel();
    List<Tunable<?>> pinned = wanted ? sceneModel.view().pinned() : List.of();
    if (built.in(sceneModel, pinned)) {
      rows.clear();
      pinned.forEach(tunable -> rows.add(TunableRow.of(sceneModel, tunable)));
      for (TunableRow row : rows) {
        row.setMinWidth(0);
        HBox.setHgrow(row, Priority.ALWAYS);
      }
      getChildren().setAll(rows);
      Widgets.setShown(this, !rows.isEmpty());
    }
    rows.forEach(TunableRow::refresh);
  }
}
