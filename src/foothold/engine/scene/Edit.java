package foothold.engine.scene;

import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tunable;
import org.jspecify.annotations.Nullable;

/**
 * A slider's move, which counts from {@code tick} on.
 *
 * @param lane the name of the one lane it is for, or null for all of them
 */
public record Edit(int tick, @Nullable String lane, Setting<?> setting) {
  public boolean reaches(Lane target) {
    return !target.frozen() && (lane == null || lane.equals(target.name()));
  }

  /** Whether this leaves nothing of an edit that was made before it. */
  boolean replaces(Edit earlier) {
    return tick <= earlier.tick && earlier.concerns(setting.tunable(), lane);
  }

  /** Whether this sets a tunable within one lane, or within any if {@code scope} is null. */
  public boolean concerns(Tunable<?> tunable, @Nullable String scope) {
    return setting.tunable().equals(tunable) && (scope == null || scope.equals(lane));
  }
}
