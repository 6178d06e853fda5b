package foothold.app.student;

/** Notices that the heap is filling up while there is still room for the window to say so. */
final class MemoryLimit {
  private static final long MOST_GROWTH = 512L << 20;
  private static final double MOST_SHARE_OF_FREE = 0.6;

  private final Runtime runtime = Runtime.getRuntime();
  private final long limit =
      used() + Math.min(MOST_GROWTH, (long) (MOST_SHARE_OF_FREE * (runtime.maxMemory() - used())));

  boolean isPassed() {
    if (used() <= limit) {
      return false;
    }
    // Most of it may be garbage.
    System.gc();
    return used() > limit;
  }

  private long used() {
    return runtime.totalMemory() - runtime.freeMemory();
  }
}
