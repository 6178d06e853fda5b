package foothold.app.memory;

import foothold.content.files.AtomicFile;
import foothold.content.files.JsonFile;
import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Reads and writes the settings. Trouble costs a warning, and never the file. */
final class SettingsFile {
  private final Path path;
  private final Consumer<String> warn;
  private Settings lastSeen = Settings.FRESH;
  private String lastWarning = "";

  SettingsFile(Path folder, Consumer<String> warn) {
    this.path = folder.resolve("settings.json");
    this.warn = warn;
  }

  /** Empty if the file cannot be read or is from a newer Foothold. It must then be left alone. */
  Optional<Settings> read() {
    try {
      if (Files.exists(path)) {
        parse(TextFile.bytes(path));
      }
      return Optional.of(lastSeen);
    } catch (BadInput unusable) {
      warnOnce(unusable);
      return Optional.empty();
    }
  }

  private void parse(byte[] bytes) {
    String text = "";
    try {
      text = TextFile.text(path.toString(), bytes);
      lastSeen = Settings.read(path.toString(), text);
    } catch (BadInput bad) {
      if (JsonFile.format(text) > Settings.FORMAT) {
        throw bad;
      }
      putAside(bad);
    }
  }

  private void putAside(BadInput damage) {
    Path aside = IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> path.resolveSibling("settings-damaged-" + number + ".json"))
        .filter(name -> !Files.exists(name))
        .findFirst()
        .orElseThrow();
    try {
      Files.move(path, aside);
      warn.accept(
          damage.report() + ". It is kept as " + aside.getFileName() + ", and a new one is begun.");
    } catch (IOException failure) {
      throw damage;
    }
  }

  /** Reads, changes and writes the file, while other windows wait their turn. Empty if it was not written. */
  Optional<Settings> update(UnaryOperator<Settings> change) {
    try (FileChannel lock = FileChannel.open(
        Files.createDirectories(path.toAbsolutePath().resolveSibling("")).resolve("settings.lock"),
        StandardOpenOption.CREATE,
        StandardOpenOption.WRITE)) {
      lock.lock();
      return rewrite(change);
    } catch (IOException noLock) {
      // Some network drives have no locks. If the folder cannot be written at all, this says so.
      return rewrite(change);
    }
  }

  private Optional<Settings> rewrite(UnaryOperator<Settings> change) {
    try {
      Optional<Settings> changed = read().map(change);
      if (changed.isPresent()) {
        AtomicFile.writeMakingFolder(path, JsonFile.write(changed.get()));
        lastSeen = changed.get();
        lastWarning = "";
      }
      return changed;
    } catch (BadInput bad) {
      warnOnce(bad);
      return Optional.empty();
    }
  }

  private void warnOnce(BadInput bad) {
    if (!bad.report().equals(lastWarning)) {
      lastWarning = bad.report();
      warn.accept(bad.report() + " Until that is put right, nothing is remembered.");
    }
  }
}
