package foothold.engine.animation;

import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tuning;
import java.util.LinkedHashMap;
import java.util.Map;

/** Loads each clip once, and hands the same one to everybody who asks. */
public final class ClipCache {
  public static final Toggle ENABLED = new Toggle(
      "animation.cache",
      "Share clips",
      true,
      "Keep each clip once it is loaded. Otherwise every request loads it again.");

  private final Map<String, Clip> kept = new LinkedHashMap<>();
  private int loads;

  // region cache
  public Clip get(String name, Tuning tuning) {
    return tuning.get(ENABLED) ? kept.computeIfAbsent(name, this::load) : load(name);
  }

  private Clip load(String name) {
    loads++;
    return ClipLibrary.load(name);
  }
  // endregion

  public int loads() {
    return loads;
  }
}
