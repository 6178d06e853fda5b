package foothold.app.window;

import foothold.app.look.Bind;
import foothold.app.look.SidewaysScroll;
import foothold.app.look.Widgets;
import foothold.app.stage.controls.BlindCard;
import foothold.app.stage.controls.Lanes;
import foothold.app.stage.controls.Legend;
import foothold.app.stage.controls.PredictionCard;
import foothold.app.stage.controls.ScoreTable;
import foothold.app.stage.controls.SignStrip;
import foothold.app.stage.controls.StatusStrip;
import foothold.app.stage.controls.WhyLines;
import foothold.app.timeline.TimelinePane;
import foothold.app.viewmodel.PanesViewModel;
import foothold.app.viewmodel.WindowViewModel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * The stage, with the strips and cards above and below it. The stage is sure of its share of the height.
 * If the rest do not fit, the plots are squeezed, and after that the captions scroll.
 */
final class StageColumn extends Region {
  /** Of the whole window's height. */
  static final double LEAST_SHARE = 0.4;

  private static final double GAP = 2;

  private final Lanes lanes;
  private final VBox captions;
  private final ScrollPane scroll;
  private final TimelinePane timeline;

  StageColumn(WindowViewModel model) {
    lanes = new Lanes(model.stage);
    ScrollPane scores =
        new SidewaysScroll("The scorecard", new ScoreTable(model.scorecard, widthProperty()));
    VBox explanations = new VBox(
        new WhyLines(model.reasons),
        Bind.shown(scores, model.scorecard.rows.map(rows -> !rows.isEmpty())));
    // On a projector there is no room for these as well as the code.
    Bind.shown(explanations, model.panes.left.map(left -> left != PanesViewModel.Left.CODE_ONLY));
    captions = new VBox(
        new SignStrip(model.status), new Legend("legend", model.overlays.legend), explanations);
    scroll = Widgets.scrolling("The legend and the explanations", captions);
    scroll.setId("captions");
    scroll.setMinHeight(0);
    timeline = new TimelinePane(model.timeline);
    getChildren()
        .addAll(
            Bind.shown(
                new StatusStrip(model.status, model.stage),
                model.panes.isPresenting.map(presenting -> !presenting)),
            new PredictionCard(model.prediction),
            new BlindCard(model.prediction),
            lanes,
            scroll,
            timeline);
    getStyleClass().add("stage-pane");
  }

  void takeFocus() {
    lanes.requestFocus();
  }

  /** The parts that an exported picture shows, from the top. */
  List<Region> picture(boolean withCaptions) {
    return withCaptions
        ? Stream.concat(Stream.of(lanes, captions), timeline.chartAndLegend().stream())
            .toList()
        : List.of(lanes);
  }

  @Override
  protected void layoutChildren() {
    double width = getWidth() - snappedLeftInset() - snappedRightInset();
    Map<Node, Double> heights = new LinkedHashMap<>();
    getManagedChildren().forEach(child -> heights.put(child, snapSizeY(child.prefHeight(width))));
    heights.put(lanes, Math.ceil(LEAST_SHARE * getScene().getHeight()));
    heights.put(scroll, snapSizeY(captions.prefHeight(width)));
    double spare = getHeight()
        - snappedTopInset()
        - heights.values().stream().mapToDouble(height -> height + GAP).sum();
    for (Region yielding : List.of(timeline, scroll)) {
      Double wanted = heights.get(yielding);
      if (wanted != null && spare < 0) {
        double given = Math.max(snapSizeY(yielding.minHeight(width)), wanted + spare);
        heights.put(yielding, given);
        spare += wanted - given;
      }
    }
    heights.merge(lanes, spare, Double::sum);
    double top = snappedTopInset();
    for (Map.Entry<Node, Double> child : heights.entrySet()) {
      child.getKey().resizeRelocate(snappedLeftInset(), top, width, Math.max(0, child.getValue()));
      top += Math.max(0, child.getValue()) + GAP;
    }
  }
}
