package foothold.app.timeline;

import foothold.app.viewmodel.ChartState;
import java.util.stream.IntStream;

/** Where each tick is along the chart. Names are written to the left of {@link #LEFT}. */
record TimeScale(int span, double right) {
  static final double LEFT = 54;

  private static final double MARGIN = 6;

  /** One's own take grows into this many ticks before the chart starts to squeeze it. */
  private static final int ROOM_TO_PLAY = 360;

  static TimeScale of(ChartState state, double width) {
    return new TimeScale(
        Math.max(state.isDemo() ? 1 : ROOM_TO_PLAY, state.end()),
        Math.max(LEFT + 1, width - MARGIN));
  }

  double x(int tick) {
    return LEFT + (right - LEFT) * tick / span;
  }

  int tickAt(double x) {
    return (int) Math.round((x - LEFT) / (right - LEFT) * span);
  }

  /** The ticks up to {@code last}, but no more of them than there are pixels. */
  int[] samples(int last) {
    int stride = Math.max(1, (int) (span / (right - LEFT)));
    return IntStream.iterate(0, tick -> tick <= last, tick -> tick + stride).toArray();
  }
}
