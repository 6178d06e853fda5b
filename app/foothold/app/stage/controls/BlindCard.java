package foothold.app.stage.controls;

import atlantafx.base.theme.Styles;
import foothold.app.look.Bind;
import foothold.app.look.Picker;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.model.BlindTrial;
import foothold.app.viewmodel.PredictionViewModel;
import foothold.engine.scene.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** Takes the guesses of a blind trial, and marks them. */
public final class BlindCard extends WrappingRow {
  public BlindCard(PredictionViewModel model) {
    super(8);
    getStyleClass().addAll("card", "prompt", "guesses");
    Bind.shown(this, model.blindTrial.map(Optional::isPresent));
    Bind.children(
        this,
        model.blindTrial,
        open -> open.map(
                trial -> trial.score().isPresent() ? score(trial, model) : guesses(trial.trial()))
            .orElse(List.of()));
  }

  private static List<Node> score(PredictionViewModel.Trial trial, PredictionViewModel model) {
    Label score = Widgets.label(
        "You named " + trial.score().getAsLong() + " of "
            + trial.trial().lanes().size() + " rightly.",
        "card-heading");
    score.setId("blind-score");
    return List.of(
        score, Widgets.button("shuffle", "Shuffle and try again", model::shuffle, "compact"));
  }

  private static List<Node> guesses(BlindTrial trial) {
    List<Node> nodes = new ArrayList<>();
    for (Lane lane : trial.lanes()) {
      Picker<String> guess = new Picker<>(
          "guess-" + lane.name(),
          "Your guess for lane " + lane.name(),
          trial.candidates(),
          name -> name,
          name -> trial.guess(lane, name));
      guess.setPromptText("is…");

      Label letter = Widgets.label(lane.name(), "card-heading");
      letter.setLabelFor(guess);
      nodes.add(Widgets.row(letter, guess));
    }
    nodes.add(Widgets.button("reveal", "Reveal", trial::reveal, Styles.ACCENT, "compact"));
    return nodes;
  }
}
