package foothold.app.viewmodel;

import foothold.app.look.Palette;
import foothold.app.model.AppModel;
import foothold.app.model.ViewOptions;
import foothold.engine.trace.Overlay;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;

/** Which overlays and ways of viewing are switched on, and the legend of the stage. */
public final class OverlaysViewModel {
  public final ObservableValue<Set<Overlay>> overlays;
  public final ObservableValue<LegendState> legend;
  public final ObservableValue<Boolean> scorecard;
  public final ObservableValue<Boolean> outside;
  public final ObservableValue<Boolean> ghosts;

  private final AppModel model;

  OverlaysViewModel(
      AppModel model, Publisher publish, RunSurvey survey, Supplier<Palette> palette) {
    this.model = model;
    overlays = publish.of(() -> options().overlays());
    // A legend lists what the run will show, which could give a prediction away.
    legend = publish.of(() -> new LegendState(
        model.sceneModel().prediction().isOpen() ? List.of() : survey.legend(false),
        palette.get()));
    scorecard = publish.of(() -> options().scorecard());
    outside = publish.of(() -> options().outside());
    ghosts = publish.of(() -> options().ghosts());
  }

  /** Those of the scene that is open now, to be changed. */
  public ViewOptions options() {
    return model.sceneModel().view();
  }
}
