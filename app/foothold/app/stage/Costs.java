package foothold.app.stage;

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

  /** How many bytes this thread has ever allocated, or 0 if Java will not say. */
  static long allocated() {
    return ManagementFactory.getThreadMXBean() instanceof com.sun.management.ThreadMXBean threads
        ? threads.getCurrentThreadAllocatedBytes()
        : 0;
  }
}
