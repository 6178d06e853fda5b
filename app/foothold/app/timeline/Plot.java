package foothold.app.timeline;

import foothold.app.look.Fonts;
import foothold.app.look.Palette;
import foothold.app.viewmodel.ChartState;
import foothold.engine.problem.Decimals;
import foothold.engine.scene.Series;
import foothold.engine.simulation.LaneHistory;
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
record Plot(ChartState state, Series plotted, TimeScale time) {
  /** The height of the line above the plot that names it. */
  static final double LEGEND = 13;

  private static final double DASH = 7;
  private static final double VALUE_WIDTH = 54;

  void paint(GraphicsContext graphics, double legendTop, double height) {
    double top = legendTop + LEGEND;
    Palette palette = state.palette();
    List<LaneHistory> histories = state.histories();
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
        graphics.setStroke(state.labels().get(index).colour());
        graphics.strokePolyline(
            xs, DoubleStream.of(series.get(index)).map(y).toArray(), ticks.length);
      }
    }
    graphics.setLineDashes();
  }

  /** The expression, and its value in each lane at the cursor. */
  void paintLegend(GraphicsContext graphics, double legendTop) {
    double y = legendTop + LEGEND / 2 - 1;
    graphics.setTextAlign(TextAlignment.LEFT);
    // A long name is squeezed, so that the values stay in sight.
    double room = Math.max(
        VALUE_WIDTH,
        time.right() - TimeScale.LEFT - 12 - VALUE_WIDTH * state.histories().size());
    double x = write(graphics, plotted.name(), TimeScale.LEFT, y, room) + 12;
    for (int lane = 0; lane < state.histories().size(); lane++) {
      LaneHistory history = state.histories().get(lane);
      graphics.setFill(state.labels().get(lane).colour());
      graphics.fillOval(x, y - 3.5, 7, 7);
      double value = valueAt(history, Math.min(state.cursor(), history.rows().size() - 1));
      write(graphics, Decimals.text(value, 2), x + 10, y, VALUE_WIDTH - 12);
      x += VALUE_WIDTH;
    }
  }

  /** Returns where the text ends. */
  private double write(GraphicsContext graphics, String text, double x, double y, double room) {
    double width = Math.min(room, Fonts.width(text, graphics.getFont()));
    graphics.setFill(state.palette().paper());
    graphics.fillRect(x - 1, y - LEGEND / 2 + 1, width + 2, LEGEND - 1);
    graphics.setFill(state.palette().ink(Ink.PLAIN));
    graphics.fillText(text, x, y, room);
    return x + width;
  }

  /** An expression may divide by zero, and the line has to go somewhere. */
  private double valueAt(LaneHistory history, int tick) {
    double value = plotted.formula().number(history.rows().get(tick));
    return Double.isFinite(value) ? value : 0;
  }
}
