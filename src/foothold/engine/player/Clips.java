package foothold.engine.player;

import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tuning;
import foothold.technique.animation.Clip;
import foothold.technique.animation.ClipCache;
import foothold.technique.animation.ClipLibrary;

/** Hands out clips, through a {@link ClipCache} or not, and counts how many were loaded. */
public final class Clips {
  public static final Toggle SHARED = new Toggle(
      "animation.cache",
      "Share clips",
      true,
      "Keep each clip once it is loaded. Otherwise every request loads it again.");

  private final ClipCache cache = new ClipCache(this::load);
  private int loads;

  public Clip get(String name, Tuning tuning) {
    return tuning.get(SHARED) ? cache.get(name) : load(name);
  }

  private Clip load(String name) {
    loads++;
    return ClipLibrary.load(name);
  }

  int loads() {
    return loads;
  }
}
