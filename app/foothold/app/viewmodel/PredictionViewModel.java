package foothold.app.viewmodel;

import foothold.app.model.AppModel;
import foothold.app.model.BlindTrial;
import foothold.app.model.Prediction;
import foothold.engine.scene.Question;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import javafx.beans.value.ObservableValue;

/** The two kinds of guessing: a prediction before the demo plays, and a blind trial. */
public final class PredictionViewModel {
  /** A blind trial, and its score once the names are out. */
  public record Trial(BlindTrial trial, OptionalLong score) {}

  public final ObservableValue<Boolean> isAsked;
  public final ObservableValue<String> heading;
  public final ObservableValue<String> text;

  /** The options, for as long as one can be chosen. */
  public final ObservableValue<List<String>> choices;

  public final ObservableValue<Boolean> canPlay;
  public final ObservableValue<Boolean> wasRight;
  public final ObservableValue<Optional<Trial>> blindTrial;

  private final AppModel model;

  PredictionViewModel(AppModel model, Publisher publish) {
    this.model = model;
    isAsked = publish.of(() -> prediction().isAsked());
    heading = publish.of(this::heading);
    text = publish.of(this::text);
    choices =
        publish.of(() -> prediction().isOpen() ? prediction().question().choices() : List.of());
    canPlay = publish.of(() -> !prediction().isAnswered()
        && !model.session().isPlaying()
        && (!prediction().isOpen() || prediction().question().choices().isEmpty()));
    wasRight = publish.of(
        () -> isMarked() && prediction().chosen().equals(prediction().question().correct()));
    blindTrial = publish.of(() -> model
        .sceneModel()
        .blindTrial()
        .map(trial -> new Trial(
            trial,
            trial.isRevealed() ? OptionalLong.of(trial.rightGuesses()) : OptionalLong.empty())));
  }

  private Prediction prediction() {
    return model.sceneModel().prediction();
  }

  private boolean isMarked() {
    return prediction().isAnswered()
        && prediction().chosen().isPresent()
        && prediction().question().correct().isPresent();
  }

  private String heading() {
    if (isMarked()) {
      return prediction().chosen().equals(prediction().question().correct()) ? "✓ Right" : "✗ No";
    }
    return prediction().isAnswered() ? "Answer" : "Predict";
  }

  private String text() {
    Question question = prediction().question();
    OptionalInt chosen = prediction().chosen();
    if (!prediction().isAnswered()) {
      return question.ask() + quoted(" You chose ", chosen);
    }
    String right = chosen.equals(question.correct()) && !question.answer().isEmpty()
        ? ""
        : quoted("The answer is ", question.correct());
    return (right + " " + question.answer()).strip();
  }

  private String quoted(String opening, OptionalInt option) {
    return option.isEmpty()
        ? ""
        : opening + "“" + prediction().question().choices().get(option.getAsInt()) + "”.";
  }

  /** {@code option} is counted from 0. */
  public void choose(int option) {
    prediction().choose(option);
  }

  public void play() {
    model.session().setPlaying(true);
  }

  public void shuffle() {
    model.sceneModel().shuffle();
  }
}
