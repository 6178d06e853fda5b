package foothold.app.stage;

import foothold.app.look.Palette;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.engine.simulation.Worker;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The lanes, with the strips and cards above and below them. */
public final class StagePane extends VBox {
  private final StatusStrip status;
  private final PredictionCard prediction;
  private final BlindCard blind;
  private final Lanes lanes;
  private final SignStrip sign;
  private final WhyLines why;
  private final ScoreTable scores;

  public StagePane(AppModel model, Worker worker) {
    status = new StatusStrip(model);
    prediction = new PredictionCard(model);
    blind = new BlindCard(model);
    lanes = new Lanes(model);
    sign = new SignStrip(model);
    why = new WhyLines(model);
    scores = new ScoreTable(model, worker);
    VBox.setVgrow(lanes, Priority.ALWAYS);
    getChildren().addAll(status, prediction, blind, lanes, sign, why, scores);
    getStyleClass().add("stage-pane");
  }

  /** {@code share} is how far the clock is from the tick before the cursor to the cursor. */
  public void refresh(double share, Palette palette) {
    status.refresh();
    prediction.refresh();
    blind.refresh();
    lanes.refresh(share, palette);
    sign.refresh();
    why.refresh();
    scores.refresh();
  }

  /** The strip of keys is the first thing to go when there is little room. */
  public void setCramped(boolean cramped) {
    Widgets.setShown(status, !cramped);
  }

  /** The part that an exported picture shows. */
  public Region picture() {
    return lanes;
  }

  /** Takes the keyboard away from whichever control has it. */
  public void takeFocus() {
    lanes.requestFocus();
  }
}
