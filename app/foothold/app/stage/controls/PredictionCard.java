package foothold.app.stage.controls;

import atlantafx.base.theme.Styles;
import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.viewmodel.PredictionViewModel;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Asks what will happen before the demo plays, offers the options, and answers once it has played. */
public final class PredictionCard extends VBox {
  public PredictionCard(PredictionViewModel model) {
    Label text = Bind.text(Widgets.paragraph(""), model.text);
    text.setId("prediction");
    Label heading = Bind.text(Widgets.unsqueezed(Widgets.label("", "card-heading")), model.heading);
    heading.setId("prediction-heading");
    Button play =
        Widgets.button("play-prediction", "Play it", model::play, Styles.ACCENT, "compact");
    WrappingRow options = Bind.children(
        new WrappingRow(6),
        model.choices,
        choices -> IntStream.range(0, choices.size())
            .mapToObj(index -> option(index, choices.get(index), model))
            .toList());
    getChildren()
        .addAll(
            Widgets.row(heading, text, Widgets.spacer(), Bind.shown(play, model.canPlay)),
            Bind.shown(options, model.choices.map(choices -> !choices.isEmpty())));
    getStyleClass().addAll("card", "prompt");
    Bind.shown(this, model.isAsked);
    Bind.lit(this, model.wasRight);
  }

  /** It is numbered, because that key chooses it. */
  private static Button option(int index, String text, PredictionViewModel model) {
    Button button =
        Widgets.button("option-" + (index + 1), text, () -> model.choose(index), "compact");
    button.setGraphic(Widgets.label(String.valueOf(index + 1), "card-heading"));
    button.setWrapText(true);
    return button;
  }
}
