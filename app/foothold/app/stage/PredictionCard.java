package foothold.app.stage;

import atlantafx.base.theme.Styles;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.engine.scene.Show;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Asks what will happen before the demo plays, and answers once it has. */
final class PredictionCard extends HBox {
  private final AppModel model;
  private final Label heading = Widgets.unsqueezed(Widgets.label("", "card-heading"));
  private final Label text = Widgets.paragraph("");
  private final Button play;

  PredictionCard(AppModel model) {
    this.model = model;
    text.setId("prediction");
    play = Widgets.button(
        "play-prediction",
        "Play it",
        () -> model.session().setPlaying(true),
        Styles.ACCENT,
        "compact");
    getChildren().addAll(heading, text, Widgets.spacer(), play);
    getStyleClass().addAll("row", "card", "prompt");
  }

  void refresh() {
    Show show = model.session().scene().show();
    boolean answered = model.sceneModel().prediction().isAnswered();
    Widgets.setShown(this, model.sceneModel().prediction().isAsked());
    Widgets.setShown(play, !answered && !model.session().isPlaying());
    heading.setText(answered ? "Answer" : "Predict");
    text.setText(answered ? show.answer() : show.ask());
  }
}
