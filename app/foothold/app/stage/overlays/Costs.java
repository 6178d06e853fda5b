package foothold.app.stage.overlays;

import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The last second of some measurements, for a gauge. They are made here, outside the run, which has no clock. */
final class Costs {
  private static final int SAMPLES = 60;

  private final Deque<Double> samples = new ArrayDeque<>();

  void note(double value) {
    samples.addLast(value);
    if (samples.size() > SAMPLES) {
      samples.removeFirst();
    }
  }

  void clear() {
    samples.clear();
  }

  List<Double> samples() {
    return List.copyOf(samples);
  }

  /** A top for a chart of them: {@code least}, or ten or a hundred times that if most would not fit. */
  double top(double least) {
    double mean = samples.stream().mapToDouble(Double::doubleValue).average().orElse(0);
    return mean <= least ? least : mean <= 10 * least ? 10 * least : 100 * least;
  }

  /** How many bytes this thread has ever allocated, or 0 if Java will not say. */
  static long allocated() {
    return ManagementFactory.getThreadMXBean() instanceof com.sun.management.ThreadMXBean threads
        ? threads.getCurrentThreadAllocatedBytes()
        : 0;
  }
}
