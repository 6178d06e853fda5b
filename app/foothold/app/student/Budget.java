package foothold.app.student;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The work and the memory that an exercise's class may use. {@link Metering} makes the class call the
 * static methods here, which is why they are public. They stop it on its own thread, so no core stays busy.
 */
public final class Budget {
  /** A step is a call of a method, or one pass of a loop. */
  private static final int MOST_STEPS_IN_A_TICK = 1_000_000;

  private static final long MOST_BYTES_IN_A_CALL = 64L << 20;

  /** For a loop with few passes, each of which is slow inside the JDK. */
  private static final long MOST_NANOSECONDS_IN_A_CALL = 2_000_000_000;

  private static final int STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 16;
  private static final String TOO_LONG =
      "ran for too long and was stopped; check that its loops end";
  static final String TOO_LARGE =
      "used too much memory and was stopped; check for something that keeps growing";

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final ThreadLocal<@Nullable Budget> CURRENT = new ThreadLocal<>();

  /** An error, so that the student's own {@code catch (Exception e)} lets it through. */
  static final class Spent extends Error {
    private static final long serialVersionUID = 1;

    Spent(String what) {
      super(what);
    }
  }

  private final PrintStream console;
  private final MemoryLimit heap = new MemoryLimit();
  private @Nullable Spent spent;
  private boolean isHeapFull;
  private int steps;
  private int stepsInCall;
  private long bytesAtCall;
  private long clockAtCall;
  private long bytesSinceLookingAtHeap;

  Budget(Consumer<String> print) {
    console = new PrintStream(
        new ByteArrayOutputStream() {
          @Override
          public synchronized void flush() {
            print.accept(toString(StandardCharsets.UTF_8));
            reset();
          }
        },
        true,
        StandardCharsets.UTF_8);
  }

  void beginTick() {
    steps = 0;
  }

  /** Runs some of the student's code. If that goes past a limit this throws, even if the code caught the error. */
  <T> T spend(Callable<T> code) throws Exception {
    Budget outer = CURRENT.get();
    CURRENT.set(this);
    if (!equals(outer)) {
      stepsInCall = 0;
      bytesAtCall = THREADS.getCurrentThreadAllocatedBytes();
    }
    try {
      T result = code.call();
      lookAtHeap();
      return result;
    } finally {
      CURRENT.set(outer);
    }
  }

  /** A little on each tick adds up, if the class holds on to it. */
  private void lookAtHeap() {
    bytesSinceLookingAtHeap += THREADS.getCurrentThreadAllocatedBytes() - bytesAtCall;
    if (bytesSinceLookingAtHeap > MOST_BYTES_IN_A_CALL / 4) {
      bytesSinceLookingAtHeap = 0;
      isHeapFull = heap.isPassed();
    }
    stopIf(false, "");
  }

  private void stopIf(boolean isPast, String what) {
    if (isPast && spent == null) {
      spent = new Spent(what);
    }
    if (spent != null) {
      throw spent;
    }
  }

  private static Budget current() {
    Budget budget = CURRENT.get();
    if (budget == null) {
      throw new Spent("ran outside a call from the game");
    }
    return budget;
  }

  /** Called at the start of every method, and on every pass of a loop. */
  public static void step() {
    Budget budget = current();
    budget.stopIf(++budget.steps > MOST_STEPS_IN_A_TICK, TOO_LONG);
    budget.stopIf(
        budget.isHeapFull
            || THREADS.getCurrentThreadAllocatedBytes() - budget.bytesAtCall > MOST_BYTES_IN_A_CALL,
        TOO_LARGE);
    if (++budget.stepsInCall % STEPS_BETWEEN_LOOKS_AT_THE_CLOCK == 0) {
      long now = THREADS.getCurrentThreadCpuTime();
      budget.clockAtCall =
          budget.stepsInCall == STEPS_BETWEEN_LOOKS_AT_THE_CLOCK ? now : budget.clockAtCall;
      budget.stopIf(now - budget.clockAtCall > MOST_NANOSECONDS_IN_A_CALL, TOO_LONG);
    }
  }

  /** Called just before an array is made. */
  public static void array(int length) {
    current().stopIf(length > MOST_BYTES_IN_A_CALL / Long.BYTES, TOO_LARGE);
  }

  /** The same for an array of two or more dimensions, with the last two. */
  public static void table(int rows, int columns) {
    array((int) Math.min(Integer.MAX_VALUE, (long) rows * columns));
  }

  /** Stands in for {@code System.out} and {@code System.err}. */
  public static PrintStream console() {
    return current().console;
  }
}
