package foothold.app.memory;

import foothold.homework.Attempt;
import foothold.lesson.BuiltIn;
import foothold.scene.Challenge;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Everything that is remembered, as it stands now. {@link #save} puts it on the disk. */
public final class Memory {
  private final @Nullable Path folder;
  private final @Nullable SettingsFile file;
  private final List<String> warnings = new ArrayList<>();
  private final Map<String, KeptTuning> scenes;
  private final List<Attempt> attempts;
  private final Map<String, Map<String, String>> presets;
  private Map<String, List<String>> keys;
  private Bookmark bookmark;
  private Preferences preferences;
  private Settings saved;

  /** With no folder, nothing outlasts the run. */
  public Memory(@Nullable Path folder) {
    this.folder = folder;
    file = folder == null ? null : new SettingsFile(folder, warnings::add);
    saved = file == null ? Settings.FRESH : file.read();
    scenes = new TreeMap<>(saved.scenes());
    attempts = new ArrayList<>(saved.attempts());
    presets = new TreeMap<>(saved.presets());
    keys = saved.keys();
    bookmark = saved.bookmark();
    preferences = saved.preferences();
  }

  public void save() {
    if (file == null || file.isUntouchable() || now().equals(saved)) {
      return;
    }
    // Another window may have solved something meanwhile.
    file.read().attempts().stream()
        .filter(attempt -> !saved.attempts().contains(attempt))
        .forEach(this::offer);
    if (file.write(now())) {
      saved = now();
    }
  }

  private Settings now() {
    return new Settings(
        Settings.FORMAT,
        bookmark,
        new TreeMap<>(scenes),
        List.copyOf(attempts),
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

  /** Keeps an attempt unless a better one at the same challenge is held. */
  public void offer(Attempt attempt) {
    for (int index = 0; index < attempts.size(); index++) {
      if (attempts.get(index).isAtSameChallenge(attempt)) {
        attempts.set(index, attempt.orBetter(attempts.get(index)));
        return;
      }
    }
    attempts.add(attempt);
  }

  public Optional<Attempt> attempt(Challenge challenge) {
    return attempts.stream().filter(attempt -> attempt.isOf(challenge)).findFirst();
  }

  public void forget(Challenge challenge) {
    attempts.removeIf(attempt -> attempt.isOf(challenge));
  }

  public void forgetChallenges() {
    attempts.clear();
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
