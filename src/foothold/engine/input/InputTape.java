package foothold.engine.input;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The input of every tick, stored as the ticks on which it changes. A tape is never altered. */
public final class InputTape {
  public static final InputTape EMPTY = new InputTape(new TreeMap<>());

  private final NavigableMap<Integer, Input> changes;

  private InputTape(NavigableMap<Integer, Input> changes) {
    this.changes = changes;
  }

  /** A tape with {@code inputs.get(0)} on tick 1, and nothing held after the last. */
  public static InputTape of(List<Input> inputs) {
    NavigableMap<Integer, Input> changes = new TreeMap<>();
    Input before = Input.NONE;
    for (int index = 0; index <= inputs.size(); index++) {
      Input input = index < inputs.size() ? inputs.get(index) : Input.NONE;
      if (!input.equals(before)) {
        changes.put(index + 1, input);
      }
      before = input;
    }
    return new InputTape(changes);
  }

  public Input at(int tick) {
    Map.Entry<Integer, Input> change = changes.floorEntry(tick);
    return change == null ? Input.NONE : change.getValue();
  }

  /** The same tape up to {@code tick}, and {@code input} from there on. */
  public InputTape recording(int tick, Input input) {
    if (changes.higherKey(tick) == null && at(tick).equals(input)) {
      return this;
    }
    NavigableMap<Integer, Input> kept = new TreeMap<>(changes.headMap(tick, false));
    kept.put(tick, input);
    return new InputTape(kept);
  }

  /** The last tick before the input stops changing. */
  public int lastTick() {
    return changes.isEmpty() ? 0 : changes.lastKey() - 1;
  }

  /** The stretches for which a button is held, as far as {@code lastTick}. */
  public List<TickRange> holds(Button button, int lastTick) {
    List<TickRange> holds = new ArrayList<>();
    int since = 0;
    for (Map.Entry<Integer, Input> change : changes.headMap(lastTick, true).entrySet()) {
      if (change.getValue().holds(button) && since == 0) {
        since = change.getKey();
      } else if (!change.getValue().holds(button) && since > 0) {
        holds.add(new TickRange(since, change.getKey() - 1));
        since = 0;
      }
    }
    if (since > 0) {
      holds.add(new TickRange(since, lastTick));
    }
    return holds;
  }

  /** The buttons that are held at some time. */
  public Set<Button> buttonsUsed() {
    Set<Button> used = EnumSet.noneOf(Button.class);
    changes
        .values()
        .forEach(input -> Stream.of(Button.values()).filter(input::holds).forEach(used::add));
    return used;
  }
}
