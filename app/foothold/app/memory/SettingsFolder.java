package foothold.app.memory;

import java.nio.file.Path;
import java.util.Map;

/** Finds the folder in which each system expects a program's settings. */
public final class SettingsFolder {
  private SettingsFolder() {}

  public static Path usual() {
    return on(System.getProperty("os.name"), System.getProperty("user.home"), System.getenv());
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
