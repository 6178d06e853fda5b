package foothold.app.inspector;

import foothold.app.desk.Bench;
import foothold.app.desk.Desk;
import foothold.app.look.Changes;
import foothold.app.look.Widgets;
import foothold.engine.tuning.Tunable;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The pinned sliders, in a row under the stage. */
public final class PinnedStrip extends HBox {
  private final Desk desk;
  private final Changes built = new Changes();
  private final List<TunableRow> rows = new ArrayList<>();

  public PinnedStrip(Desk desk) {
    this.desk = desk;
    setId("pinned");
    getStyleClass().add("pinned");
  }

  public void refresh(boolean wanted) {
    Bench bench = desk.bench();
    List<Tunable<?>> pinned = wanted ? bench.view().pinned() : List.of();
    if (built.in(bench, pinned)) {
      rows.clear();
      pinned.forEach(tunable -> rows.add(TunableRow.of(bench, tunable)));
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
