package foothold.app.timeline;

import foothold.app.look.Palette;
import foothold.app.look.Widgets;
import foothold.app.model.SceneModel;
import foothold.engine.problem.Decimals;
import foothold.engine.scene.Series;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.simulation.Session;
import foothold.engine.trace.Ink;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;

/** One expression over the whole take, a line for each lane. */
record Plot(SceneModel sceneModel, Palette palette, Series plotted, TimeScale time) {
  /** The height of the line above the plot that names it. */
  static final double LEGEND = 13;

  private static final double DASH = 7;

  void paint(GraphicsContext graphics, double legendTop, double height) {
    double top = legendTop + LEGEND;
    List<LaneHistory> histories = sceneModel.session().histories();
    int[] ticks = time.samples(histories.get(0).rows().size() - 1);
    List<double[]> series = histories.stream()
        .map(history ->
            IntStream.of(ticks).mapToDouble(tick -> valueAt(history, tick)).toArray())
        .toList();
    DoubleSummaryStatistics all =
        series.stream().flatMapToDouble(DoubleStream::of).summaryStatistics();
    double low = all.getMin();
    double high = all.getMax() - low < 0.01 ? low + 1 : all.getMax();
    DoubleUnaryOperator y = value -> top + 3 + (height - 6) * (high - value) / (high - low);

    graphics.setFill(palette.ink(Ink.FAINT).deriveColor(0, 1, 1, 0.09));
    graphics.fillRect(TimeScale.LEFT, top, time.right() - TimeScale.LEFT, height);
    graphics.setFill(palette.ink(Ink.OBSTACLE));
    graphics.setTextAlign(TextAlignment.RIGHT);
    graphics.fillText(Decimals.text(high, 1), TimeScale.LEFT - 6, top + 6);
    graphics.fillText(Decimals.text(low, 1), TimeScale.LEFT - 6, top + height - 6);
    if (low < 0 && high > 0) {
      graphics.setFill(palette.ink(Ink.FAINT).deriveColor(0, 1, 1, 0.5));
      graphics.fillRect(
          TimeScale.LEFT, Math.rint(y.applyAsDouble(0)), time.right() - TimeScale.LEFT, 1);
    }
    double[] xs = IntStream.of(ticks).mapToDouble(time::x).toArray();
    graphics.setLineJoin(StrokeLineJoin.ROUND);
    graphics.setLineWidth(2);
    graphics.setLineCap(StrokeLineCap.BUTT);
    // Solid first, then again with ever longer gaps, so that lanes that agree show through in turn.
    for (boolean dashed : List.of(false, true)) {
      for (int index = 0; index < histories.size(); index++) {
        graphics.setLineDashes(DASH * (histories.size() - index), dashed ? DASH * index : 0);
        graphics.setStroke(Palette.lane(sceneModel, histories.get(index).lane()));
        graphics.strokePolyline(
            xs, DoubleStream.of(series.get(index)).map(y).toArray(), ticks.length);
      }
    }
    graphics.setLineDashes();
    legend(graphics, legendTop + LEGEND / 2 - 1);
  }

  /** The expression, and its value in each lane at the cursor. */
  private void legend(GraphicsContext graphics, double y) {
    Session session = sceneModel.session();
    graphics.setTextAlign(TextAlignment.LEFT);
    double x = write(graphics, plotted.name(), TimeScale.LEFT, y) + 12;
    for (LaneHistory history : session.histories()) {
      graphics.setFill(Palette.lane(sceneModel, history.lane()));
      graphics.fillOval(x, y - 3.5, 7, 7);
      double value = valueAt(history, Math.min(session.cursor(), history.rows().size() - 1));
      x = Math.max(x + 54, write(graphics, Decimals.text(value, 2), x + 10, y) + 8);
    }
  }

  /** Returns where the text ends. */
  private double write(GraphicsContext graphics, String text, double x, double y) {
    graphics.setFill(palette.ink(Ink.PLAIN));
    graphics.fillText(text, x, y);
    return x + Widgets.textWidth(text, graphics.getFont());
  }

  /** An expression may divide by zero, and the line has to go somewhere. */
  private double valueAt(LaneHistory history, int tick) {
    double value = plotted.formula().number(history.rows().get(tick));
    return Double.isFinite(value) ? value : 0;
  }
}
