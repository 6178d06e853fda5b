package foothold.app.inspector;

import foothold.app.look.Widgets;
import foothold.app.model.SceneModel;
import foothold.engine.catalog.Catalog;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.List;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Lists each value that is not as the preset has it. */
final class Differences extends VBox {
  private final SceneModel sceneModel;
  private final GridPane list = Widgets.styled(new GridPane(), "differences");
  private final Fold fold = new Fold("differences", "", () -> List.of(list));

  Differences(SceneModel sceneModel) {
    this.sceneModel = sceneModel;
    list.setId("difference-list");
    getChildren().add(fold);
  }

  void refresh() {
    Tuning preset = sceneModel.chosen().preset().tuning();
    Tuning now = sceneModel.session().tuning(sceneModel.chosen());
    list.getChildren().clear();
    for (Tunable<?> tunable : Catalog.tunables(Catalog.FEATURES)) {
      if (tunable.link() == null && now.differs(preset, tunable)) {
        list.addRow(
            list.getRowCount(),
            Widgets.paragraph(tunable.label() + ": " + preset.setting(tunable).label() + " → "
                + now.setting(tunable).label()));
      }
    }
    fold.setTitle("Unlike the preset: " + list.getRowCount());
    Widgets.setShown(this, list.getRowCount() > 0);
  }
}
