package foothold.app.live;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an instrumented class calls as it runs. It does nothing unless its thread is recording. */
public final class Probe {
  private static final ThreadLocal<@Nullable TickRecorder> RECORDER = new ThreadLocal<>();

  private Probe() {}

  /**
   * Runs one tick of one lane, and adds what the watched code did to a recording. Returns how many
   * reports were made, as a measure of how much code ran.
   */
  public static long record(
      Recording recording, List<WatchedCode> code, String lane, int tick, Runnable step) {
    TickRecorder recorder = new TickRecorder(recording, code, lane, tick);
    RECORDER.set(recorder);
    try {
      step.run();
      return recorder.reports();
    } finally {
      RECORDER.remove();
    }
  }

  public static boolean isWatched(String file, int firstLine, int lastLine) {
    TickRecorder recorder = RECORDER.get();
    return recorder != null && recorder.isWatched(file, firstLine, lastLine);
  }

  public static void enter(String file, String method, int firstLine, int lastLine) {
    TickRecorder recorder = RECORDER.get();
    if (recorder != null) {
      recorder.enter(file, method, firstLine, lastLine);
    }
  }

  public static void line(int line) {
    TickRecorder recorder = RECORDER.get();
    if (recorder != null) {
      recorder.line(line);
    }
  }

  public static void argument(@Nullable Object value, String name, int line) {
    report(value, name, TickRecorder.Use.ARGUMENT, line);
  }

  public static void read(@Nullable Object value, String name, int line) {
    report(value, name, TickRecorder.Use.READ, line);
  }

  public static void write(@Nullable Object value, String name, int line) {
    report(value, name, TickRecorder.Use.WRITE, line);
  }

  private static void report(@Nullable Object value, String name, TickRecorder.Use use, int line) {
    TickRecorder recorder = RECORDER.get();
    if (recorder != null) {
      recorder.value(name, value, use, line);
    }
  }

  public static void exit() {
    TickRecorder recorder = RECORDER.get();
    if (recorder != null) {
      recorder.exit();
    }
  }
}
