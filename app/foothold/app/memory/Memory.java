package foothold.app.memory;

import foothold.content.files.BuiltIn;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Everything that is remembered, as it stands now. {@link #save} puts it on the disk. */
public final class Memory {
  private final @Nullable Path folder;
  private final @Nullable SettingsFile file;
  private final List<String> warnings = new ArrayList<>();
  private final Map<String, KeptTuning> scenes;
  private final Map<String, Map<String, String>> presets;
  private Map<String, List<String>> keys;
  private List<KeptTake> takes;
  private Bookmark bookmark;
  private Preferences preferences;
  private Settings saved;

  /** With no folder, nothing outlasts the run. */
  public Memory(@Nullable Path folder) {
    this.folder = folder;
    file = folder == null ? null : new SettingsFile(folder, warnings::add);
    saved = file == null ? Settings.FRESH : file.read().orElse(Settings.FRESH);
    scenes = new TreeMap<>(saved.scenes());
    takes = saved.takes();
    presets = new TreeMap<>(saved.presets());
    keys = saved.keys();
    bookmark = saved.bookmark();
    preferences = saved.preferences();
  }

  /** Writes only what this window has changed, so that nothing of another window's is lost. */
  public void save() {
    if (file != null && !now().equals(saved)) {
      file.update(theirs -> Merge.of(saved, now(), theirs)).ifPresent(this::adopt);
    }
  }

  /** Learns of the takes and presets that other windows have saved. */
  public void catchUp() {
    save();
    if (file != null && now().equals(saved)) {
      file.read().ifPresent(this::adopt);
    }
  }

  /** Sliders, keys and the theme stay as this window has them. */
  private void adopt(Settings merged) {
    takes = merged.takes();
    presets.clear();
    presets.putAll(merged.presets());
    saved = now();
  }

  private Settings now() {
    return new Settings(
        Settings.FORMAT,
        bookmark,
        new TreeMap<>(scenes),
        takes,
        new TreeMap<>(presets),
        keys,
        preferences);
  }

  /** What has gone wrong with the file since this was last asked. */
  public List<String> takeWarnings() {
    List<String> taken = warnings.stream().distinct().toList();
    warnings.clear();
    return taken;
  }

  public Optional<Path> folder() {
    return Optional.ofNullable(folder);
  }

  /** Keeps a take unless a better one of the same challenge is held. */
  public void offer(KeptTake take) {
    takes = take.addedTo(takes);
  }

  public List<KeptTake> takes() {
    return takes;
  }

  public void forgetTakes(Predicate<KeptTake> unwanted) {
    takes = takes.stream().filter(unwanted.negate()).toList();
  }

  /** A built-in scene is known by its place in the book, wherever the jar is. */
  public static String keyOf(Path scene) {
    return BuiltIn.holds(scene)
        ? BuiltIn.chapters().relativize(scene).toString().replace('\\', '/')
        : scene.toAbsolutePath().normalize().toString();
  }

  public KeptTuning tuning(String scene) {
    return scenes.getOrDefault(scene, KeptTuning.NONE);
  }

  public void keepTuning(String scene, KeptTuning tuning) {
    scenes.put(scene, tuning);
    scenes.remove(scene, KeptTuning.NONE);
  }

  public void forgetTunings() {
    scenes.clear();
  }

  public Map<String, Map<String, String>> presets() {
    return Collections.unmodifiableMap(presets);
  }

  public void keepPreset(String name, Map<String, String> values) {
    presets.put(name, values);
  }

  public void forgetPreset(String name) {
    presets.remove(name);
  }

  public Map<String, List<String>> keys() {
    return keys;
  }

  public void keepKeys(Map<String, List<String>> bound) {
    keys = bound;
  }

  public Bookmark bookmark() {
    return bookmark;
  }

  public void keepBookmark(Bookmark place) {
    bookmark = place;
  }

  public Preferences preferences() {
    return preferences;
  }

  public void prefer(UnaryOperator<Preferences> change) {
    preferences = change.apply(preferences);
  }
}
