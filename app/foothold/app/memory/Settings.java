package foothold.app.memory;

import foothold.homework.Attempt;
import java.util.List;
import java.util.Map;

/**
 * The settings file, field for field.
 *
 * @param scenes how each scene was left tuned
 * @param presets for each name, tunables' keys and values
 * @param keys for each button, the names of its keys
 */
record Settings(
    int format,
    Bookmark bookmark,
    Map<String, KeptTuning> scenes,
    List<Attempt> attempts,
    Map<String, Map<String, String>> presets,
    Map<String, List<String>> keys,
    Preferences preferences) {
  static final int FORMAT = 1;
  static final Settings FRESH = new Settings(
      FORMAT, Bookmark.NONE, Map.of(), List.of(), Map.of(), Map.of(), Preferences.USUAL);
}
