package foothold.app.live;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers the reports of {@link Probe} into calls, for one tick of one lane. */
final class TickRecorder {
  /** A line in a loop shows the values of its last pass, or of this one if there are more. */
  private static final int MOST_PASSES = 50;

  /** What a line did with a value. */
  enum Use {
    ARGUMENT,
    READ,
    WRITE
  }

  /** One block of watched code, and the call into it that is under way. */
  private final class Watch {
    final WatchedCode code;
    final Map<Integer, Integer> callsByMethod = new HashMap<>();

    /** How often each line of the block has run in this call. */
    final int[] passes;

    Call call = new Call(Map.of(), List.of());
    boolean isKept;
    boolean wantsArguments;
    int depth;

    Watch(WatchedCode code) {
      this.code = code;
      passes = new int[code.lastLine() - code.firstLine() + 1];
    }

    boolean shows(String file, int firstLine, int lastLine) {
      return !isDescribing && code.overlaps(firstLine, lastLine) && code.file().equals(file);
    }

    void enter(String method, int firstLine) {
      if (depth++ == 0) {
        isKept = callsByMethod.merge(firstLine, 1, Integer::sum) <= Recording.MOST_CALLS;
        if (isKept) {
          call = new Call(new TreeMap<>(), new ArrayList<>());
          Arrays.fill(passes, 0);
        }
      }
      wantsArguments = isKept && passesOf(Math.max(firstLine, code.firstLine())) < MOST_PASSES;
      if (wantsArguments) {
        // Of a helper that is called in a loop, the last call stands.
        call.entries()
            .removeIf(
                entry -> depth > 1 && entry.firstLine() == firstLine && firstLine != call.method());
        call.entries().add(new Call.Entry(method, firstLine, new LinkedHashMap<>()));
      }
    }

    void exit() {
      if (--depth == 0 && isKept && !call.lines().isEmpty()) {
        recording.add(lane, code, tick, call);
      }
    }

    void line(int line) {
      if (isKept && code.overlaps(line, line) && passes[line - code.firstLine()]++ < MOST_PASSES) {
        valuesOn(line);
        readOnThisLine.clear();
      }
    }

    int passesOf(int line) {
      return passes[line - code.firstLine()];
    }

    boolean wants(Use use, int line) {
      return use == Use.ARGUMENT
          ? wantsArguments
          : isKept && code.overlaps(line, line) && passesOf(line) <= MOST_PASSES;
    }

    Map<String, String> valuesOn(int line) {
      return call.lines().computeIfAbsent(line, number -> new LinkedHashMap<>());
    }

    void note(String name, String text, Use use, int line) {
      if (use == Use.ARGUMENT) {
        call.entries().get(call.entries().size() - 1).arguments().put(name, text);
      } else {
        valuesOn(line).put(name, text);
      }
    }
  }

  private final Recording recording;
  private final String lane;
  private final int tick;
  private final List<Watch> watches;

  /** For each method that is running, the blocks that show some of it. */
  private final Deque<List<Watch>> stack = new ArrayDeque<>();

  /** The latest value that was read, so that a write to the same name can show the change. */
  private final Map<String, String> readOnThisLine = new HashMap<>();

  /** Describing a value may call instrumented code, which is no part of the tick. */
  private boolean isDescribing;

  private long reports;

  TickRecorder(Recording recording, List<WatchedCode> code, String lane, int tick) {
    this.recording = recording;
    this.lane = lane;
    this.tick = tick;
    watches = code.stream().map(Watch::new).toList();
    stack.push(List.of());
  }

  boolean isWatched(String file, int firstLine, int lastLine) {
    reports++;
    for (Watch watch : watches) {
      if (watch.shows(file, firstLine, lastLine)) {
        return true;
      }
    }
    return false;
  }

  void enter(String file, String method, int firstLine, int lastLine) {
    List<Watch> showing = new ArrayList<>(0);
    for (Watch watch : watches) {
      if (watch.shows(file, firstLine, lastLine)) {
        watch.enter(method, firstLine);
        showing.add(watch);
      }
    }
    stack.push(showing);
  }

  void exit() {
    stack.pop().forEach(Watch::exit);
  }

  long reports() {
    return reports;
  }

  void line(int line) {
    reports++;
    for (Watch watch : stack.getFirst()) {
      watch.line(line);
    }
  }

  void value(String name, @Nullable Object value, Use use, int line) {
    for (Watch watch : stack.getFirst()) {
      if (watch.wants(use, line)) {
        isDescribing = true;
        Optional<String> text = ValueText.of(value);
        isDescribing = false;
        text.ifPresent(words -> note(name, words, use, line));
        return;
      }
    }
  }

  private void note(String name, String text, Use use, int line) {
    String before = use == Use.WRITE ? readOnThisLine.remove(name) : readOnThisLine.put(name, text);
    boolean changed = use == Use.WRITE && before != null && !before.equals(text);
    for (Watch watch : stack.getFirst()) {
      if (watch.wants(use, line)) {
        watch.note(name, changed ? before + " → " + text : text, use, line);
      }
    }
  }
}
