package foothold.engine.scene;

import foothold.engine.input.InputTape;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tuning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Everything a person did: the keys, and the sliders. With its scene, it fixes the whole run.
 *
 * @param edits in the order of their ticks
 */
public record Take(InputTape inputs, List<Edit> edits) {
  public static Take of(InputTape inputs) {
    return new Take(inputs, List.of());
  }

  public Take with(InputTape newInputs) {
    return new Take(newInputs, edits);
  }

  public Take with(Edit edit) {
    Stream<Edit> kept = edits.stream().filter(earlier -> !edit.replaces(earlier));
    return new Take(
        inputs,
        Stream.concat(kept, Stream.of(edit))
            .sorted(Comparator.comparingInt(Edit::tick))
            .toList());
  }

  public Take with(List<Edit> more) {
    Take take = this;
    for (Edit edit : more) {
      take = take.with(edit);
    }
    return take;
  }

  public Take without(Predicate<Edit> unwanted) {
    return new Take(inputs, edits.stream().filter(unwanted.negate()).toList());
  }

  /** The moves of a recording stay at their ticks. Every other slider is where it ended up from the very start. */
  public Take settledOver(Take recording) {
    Take settled =
        new Take(inputs, edits.stream().filter(recording.edits::contains).toList());
    for (Edit edit : edits) {
      settled = recording.edits.contains(edit)
          ? settled
          : settled.with(new Edit(0, edit.lane(), edit.setting()));
    }
    return settled;
  }

  /** The same keys, with what was changed in one lane changed in all of them from the start. */
  public Take spreadFrom(Lane lane) {
    Tuning last = tuning(lane, Integer.MAX_VALUE);
    return new Take(
        inputs,
        edits.stream()
            .map(edit -> edit.setting().tunable())
            .distinct()
            .filter(tunable -> last.differs(lane.tuning(), tunable))
            .map(tunable -> new Edit(0, null, last.setting(tunable)))
            .toList());
  }

  /** What a lane's tuning is on a tick. */
  public Tuning tuning(Lane lane, int tick) {
    return lane.tuning().with(changes(lane, 0, tick));
  }

  public List<Setting<?>> changes(Lane lane, int firstTick, int lastTick) {
    if (edits.isEmpty() || firstTick > edits.get(edits.size() - 1).tick()) {
      return List.of();
    }
    List<Setting<?>> changes = new ArrayList<>();
    for (Edit edit : edits) {
      if (edit.tick() >= firstTick && edit.tick() <= lastTick && edit.reaches(lane)) {
        changes.add(edit.setting());
      }
    }
    return changes;
  }
}
