package foothold.app.memory;

import java.nio.file.Path;
import java.util.Map;

/** Finds the folder in which each system expects a program's settings. */
public final class SettingsFolder {
  private SettingsFolder() {}

  public static Path usual() {
    return on(System.getProperty("os.name"), System.getProperty("user.home"), System.getenv());
  }

  /** For what can be made again. Systems keep that apart, so that it is not backed up or copied between computers. */
  public static Path cache() {
    return cacheOn(System.getProperty("os.name"), System.getProperty("user.home"), System.getenv());
  }

  static Path cacheOn(String system, String home, Map<String, String> environment) {
    if (!environment.getOrDefault("FOOTHOLD_HOME", "").isEmpty()) {
      return on(system, home, environment).resolve("cache");
    } else if (system.startsWith("Windows")) {
      return Path.of(environment.getOrDefault("LOCALAPPDATA", home), "Foothold");
    } else if (system.startsWith("Mac")) {
      return Path.of(home, "Library", "Caches", "Foothold");
    }
    String cache = environment.getOrDefault("XDG_CACHE_HOME", "");
    return cache.startsWith("/") ? Path.of(cache, "foothold") : Path.of(home, ".cache", "foothold");
  }

  static Path on(String system, String home, Map<String, String> environment) {
    if (!environment.getOrDefault("FOOTHOLD_HOME", "").isEmpty()) {
      return Path.of(environment.getOrDefault("FOOTHOLD_HOME", ""));
    } else if (system.startsWith("Windows")) {
      return Path.of(environment.getOrDefault("APPDATA", home), "Foothold");
    } else if (system.startsWith("Mac")) {
      return Path.of(home, "Library", "Application Support", "Foothold");
    }
    String config = environment.getOrDefault("XDG_CONFIG_HOME", "");
    return config.startsWith("/")
        ? Path.of(config, "foothold")
        : Path.of(home, ".config", "foothold");
  }
}
