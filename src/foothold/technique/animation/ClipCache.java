package foothold.technique.animation;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

// region cache
/** Loads each clip once, and hands the same one to everybody who asks. */
public class ClipCache {
  private final Map<String, Clip> kept = new LinkedHashMap<>();
  private final Function<String, Clip> load;

  /** load does the slow work of reading a clip, given its name. */
  public ClipCache(Function<String, Clip> load) {
    this.load = load;
  }

  /** Sharing is safe, because a clip never changes once it is loaded. */
  public Clip get(String name) {
    return kept.computeIfAbsent(name, load);
  }
}
// endregion
