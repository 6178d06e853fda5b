package foothold.app.live;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What some watched code did in each lane, over a stretch of ticks. */
public final class Recording {
  /** A method that runs for every bee or particle is recorded only this often on one tick. */
  public static final int MOST_CALLS = 12;

  private record Key(String lane, WatchedCode code, int tick) {}

  private final Map<Key, List<Call>> calls = new HashMap<>();
  private final int firstTick;
  private final int lastTick;

  public Recording(int firstTick, int lastTick) {
    this.firstTick = firstTick;
    this.lastTick = lastTick;
  }

  void add(String lane, WatchedCode code, int tick, Call call) {
    calls.computeIfAbsent(new Key(lane, code, tick), key -> new ArrayList<>()).add(call);
  }

  /** In the order that they were made. */
  public List<Call> calls(String lane, WatchedCode code, int tick) {
    return calls.getOrDefault(new Key(lane, code, tick), List.of());
  }

  public IntStream ticks() {
    return IntStream.rangeClosed(firstTick, lastTick);
  }
}
