package foothold.app.stage;

import atlantafx.base.theme.Styles;
import foothold.app.look.Changes;
import foothold.app.look.Picker;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.BlindTrial;
import foothold.app.model.SceneModel;
import foothold.engine.scene.Lane;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** Takes the guesses of a blind trial, and marks them. */
final class BlindCard extends FlowPane {
  private final AppModel model;
  private final Changes state = new Changes();

  BlindCard(AppModel model) {
    this.model = model;
    getStyleClass().addAll("card", "prompt", "guesses");
  }

  void refresh() {
    SceneModel sceneModel = model.sceneModel();
    Widgets.setShown(this, sceneModel.blindTrial().isPresent());
    if (state.in(sceneModel.blindTrial(), sceneModel.isBlind())) {
      getChildren().clear();
      sceneModel.blindTrial().ifPresent(trial -> fill(sceneModel, trial));
    }
  }

  private void fill(SceneModel sceneModel, BlindTrial trial) {
    if (trial.isRevealed()) {
      Label score = Widgets.label(
          "You named " + trial.rightGuesses() + " of " + trial.lanes().size() + " rightly.",
          "card-heading");
      score.setId("blind-score");
      getChildren()
          .addAll(
              score,
              Widgets.button("shuffle", "Shuffle and try again", sceneModel::shuffle, "compact"));
      return;
    }
    for (Lane lane : trial.lanes()) {
      Picker<String> guess = new Picker<>(
          "guess-" + lane.name(),
          trial.candidates(),
          name -> name,
          name -> trial.guess(lane, name));
      guess.setPromptText("is…");
      getChildren().add(Widgets.row(Widgets.label(lane.name(), "card-heading"), guess));
    }
    getChildren().add(Widgets.button("reveal", "Reveal", trial::reveal, Styles.ACCENT, "compact"));
  }
}
