package foothold.app.stage;

import atlantafx.base.theme.Styles;
import foothold.app.desk.Desk;
import foothold.app.look.Widgets;
import foothold.engine.scene.Show;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Asks what will happen before the demo plays, and answers once it has. */
final class PredictionCard extends HBox {
  private final Desk desk;
  private final Label heading = Widgets.unsqueezed(Widgets.label("", "card-heading"));
  private final Label text = Widgets.paragraph("");
  private final Button play;

  PredictionCard(Desk desk) {
    this.desk = desk;
    text.setId("prediction");
    play = Widgets.button(
        "play-prediction",
        "Play it",
        () -> desk.session().setPlaying(true),
        Styles.ACCENT,
        "compact");
    getChildren().addAll(heading, text, Widgets.spacer(), play);
    getStyleClass().addAll("row", "card", "prompt");
  }

  void refresh() {
    Show show = desk.session().scene().show();
    boolean answered = desk.bench().prediction().isAnswered();
    Widgets.setShown(this, desk.bench().prediction().isAsked());
    Widgets.setShown(play, !answered && !desk.session().isPlaying());
    heading.setText(answered ? "Answer" : "Predict");
    text.setText(answered ? show.answer() : show.ask());
  }
}
