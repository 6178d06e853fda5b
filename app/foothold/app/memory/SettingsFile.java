package foothold.app.memory;

import foothold.files.AtomicFile;
import foothold.files.JsonFile;
import foothold.files.TextFile;
import foothold.problem.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Reads and writes the settings. Trouble costs a warning, and never the file. */
final class SettingsFile {
  private final Path path;
  private final Consumer<String> warn;
  private boolean untouchable;
  private boolean failing;

  SettingsFile(Path folder, Consumer<String> warn) {
    this.path = folder.resolve("settings.json");
    this.warn = warn;
  }

  Settings read() {
    if (!Files.exists(path)) {
      return Settings.FRESH;
    }
    // Until it is known to be sound, or safely put aside, the file must not be written over.
    untouchable = true;
    String text = "";
    try {
      text = TextFile.read(path);
      Settings settings =
          JsonFile.read(path.toString(), text, Settings.class, Settings.FORMAT, "a settings file");
      untouchable = false;
      return settings;
    } catch (BadInput bad) {
      warn.accept(bad.report()
          + (JsonFile.format(text) > Settings.FORMAT
              ? " Nothing will be remembered."
              : putAside()));
      return Settings.FRESH;
    }
  }

  private String putAside() {
    Path aside = IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> path.resolveSibling("settings-damaged-" + number + ".json"))
        .filter(name -> !Files.exists(name))
        .findFirst()
        .orElseThrow();
    try {
      Files.move(path, aside);
      untouchable = false;
      return ". It is kept as " + aside.getFileName() + ", and Foothold has started afresh.";
    } catch (IOException failure) {
      return ". Nothing will be remembered.";
    }
  }

  boolean isUntouchable() {
    return untouchable;
  }

  /** Returns whether it was written. */
  boolean write(Settings settings) {
    if (untouchable) {
      return false;
    }
    try {
      AtomicFile.writeMakingFolder(path, JsonFile.write(settings));
      failing = false;
    } catch (BadInput bad) {
      if (!failing) {
        warn.accept(bad.report() + " Until then, nothing is remembered.");
      }
      failing = true;
    }
    return !failing;
  }
}
