package foothold.app.viewmodel;

import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.engine.controller.ControllerKind;
import foothold.engine.scene.Lane;
import foothold.engine.simulation.Scorecard;
import foothold.engine.simulation.Worker;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** The scorecard, which is measured again whenever a slider moves. */
public final class ScorecardViewModel {
  public record ScoreRow(LaneLabel lane, Scorecard card) {}

  /** Empty while the scorecard is not on show. */
  public final ObservableValue<List<ScoreRow>> rows;

  /** Whether the rows are about to be replaced. */
  public final ObservableValue<Boolean> isStale;

  private record Entrant(LaneLabel lane, ControllerKind controller, Tuning tuning) {}

  private final AppModel model;

  ScorecardViewModel(AppModel model, Publisher publish, Worker worker) {
    this.model = model;
    Background<List<Entrant>, List<ScoreRow>> measuring = new Background<>(
        worker,
        entrants -> entrants.stream()
            .map(each -> new ScoreRow(each.lane(), new Scorecard(each.controller(), each.tuning())))
            .toList());
    rows = publish.of(() -> isShown() ? measuring.latest(entrants()).orElse(List.of()) : List.of());
    isStale = publish.of(() -> isShown() && measuring.current(entrants()).isEmpty());
  }

  private boolean isShown() {
    SceneModel scene = model.sceneModel();
    return scene.view().scorecard() && scene.session().hasTime() && !scene.hidesLanes();
  }

  private List<Entrant> entrants() {
    List<Entrant> entrants = new ArrayList<>();
    for (LaneLabel label : LaneLabel.allOf(model.sceneModel())) {
      Lane lane = model.session().histories().get(entrants.size()).lane();
      entrants.add(new Entrant(label, lane.controller(), model.session().tuning(lane)));
    }
    return entrants;
  }

  public void read(SourceRef source) {
    model.reader().read(source);
  }
}
