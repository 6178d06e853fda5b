package foothold.app.stage;

import atlantafx.base.theme.Styles;
import foothold.app.desk.Bench;
import foothold.app.desk.BlindTrial;
import foothold.app.desk.Desk;
import foothold.app.look.Changes;
import foothold.app.look.Picker;
import foothold.app.look.Widgets;
import foothold.engine.scene.Lane;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** Takes the guesses of a blind trial, and marks them. */
final class BlindCard extends FlowPane {
  private final Desk desk;
  private final Changes state = new Changes();

  BlindCard(Desk desk) {
    this.desk = desk;
    getStyleClass().addAll("card", "prompt", "guesses");
  }

  void refresh() {
    Bench bench = desk.bench();
    Widgets.setShown(this, bench.blindTrial().isPresent());
    if (state.in(bench.blindTrial(), bench.isBlind())) {
      getChildren().clear();
      bench.blindTrial().ifPresent(trial -> fill(bench, trial));
    }
  }

  private void fill(Bench bench, BlindTrial trial) {
    if (trial.isRevealed()) {
      Label score = Widgets.label(
          "You named " + trial.rightGuesses() + " of " + trial.lanes().size() + " rightly.",
          "card-heading");
      score.setId("blind-score");
      getChildren()
          .addAll(
              score, Widgets.button("shuffle", "Shuffle and try again", bench::shuffle, "compact"));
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
