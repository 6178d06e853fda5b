package foothold.files;

import foothold.problem.BadInput;
import foothold.problem.Place;
import foothold.scene.Edit;
import foothold.tuning.Tunable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A slider's move as plain text, so that it can be kept without its scene.
 *
 * @param lane the name of one lane, or empty for all
 */
public record Change(int tick, String lane, String key, String value) {
  public static Change of(Edit edit) {
    return new Change(
        edit.tick(),
        Objects.requireNonNullElse(edit.lane(), ""),
        edit.setting().tunable().key(),
        edit.setting().exactly());
  }

  /** Empty if it is none of {@code known}, or its value will not do. */
  public Optional<Edit> among(List<Tunable<?>> known) {
    try {
      return Optional.of(new Edit(
          Math.max(0, tick),
          lane.isEmpty() ? null : lane,
          Typed.assignment(key + "=" + value, known, Place.of(key))));
    } catch (BadInput unusable) {
      return Optional.empty();
    }
  }
}
