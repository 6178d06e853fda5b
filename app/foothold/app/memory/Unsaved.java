package foothold.app.memory;

import foothold.content.editing.Draft;
import foothold.content.files.AtomicFile;
import foothold.content.files.SceneReader;
import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Edited levels that have not been saved. Each is also a scene file in the settings folder, and so outlasts a crash. */
public final class Unsaved {
  private static final String HEADING =
      "# Unsaved edits. Checksum of the file that they were made to: ";

  /** {@code base} is the fingerprint of the scene's file as it was edited, or empty if that is not known. */
  public record Edits(String base, String text) {}

  /** In the name of each copy, so that two windows editing one level do not write over each other's. */
  private final String window = UUID.randomUUID().toString().substring(0, 8);

  private final Optional<Path> folder;
  private final Consumer<String> warn;
  private final Map<Path, Edits> held = new LinkedHashMap<>();
  private boolean warned;

  public Unsaved(Memory memory, Consumer<String> warn) {
    this.folder = memory.folder().map(settings -> settings.resolve("unsaved"));
    this.warn = warn;
  }

  private static String prefix(Path scene) {
    return Integer.toHexString(Memory.keyOf(scene).hashCode()) + "-"
        + String.valueOf(scene.getFileName()).replaceAll("[^\\w-]", "_") + ".";
  }

  private Optional<Path> copyOf(Path scene) {
    return folder.map(unsaved -> unsaved.resolve(prefix(scene) + window + ".toml"));
  }

  /** Returns whether the edits are on the disk. */
  public boolean keep(Path scene, Edits edits) {
    boolean changed = !edits.equals(held.put(scene, edits));
    try {
      // Another window takes the copy over if it opens this level.
      copyOf(scene)
          .filter(copy -> changed || !Files.exists(copy))
          .ifPresent(copy ->
              AtomicFile.writeMakingFolder(copy, HEADING + edits.base() + "\n" + edits.text()));
      return true;
    } catch (BadInput bad) {
      complain(bad.report() + " Until then, unsaved edits would not survive a crash.");
      return false;
    }
  }

  public void forget(Path scene) {
    if (held.remove(scene) != null) {
      copyOf(scene).ifPresent(this::delete);
    }
  }

  private void delete(Path copy) {
    try {
      Files.deleteIfExists(copy);
    } catch (IOException failure) {
      complain(copy + ": this cannot be deleted, so its edits will come back");
    }
  }

  private void complain(String message) {
    if (!warned) {
      warned = true;
      warn.accept(message);
    }
  }

  /** What a scene had been edited into, in this run or an earlier one. */
  public Optional<Edits> recover(Path scene) {
    if (!held.containsKey(scene)) {
      newestCopy(scene).ifPresent(copy -> takeOver(scene, copy));
    }
    return Optional.ofNullable(held.get(scene));
  }

  private Optional<Path> newestCopy(Path scene) {
    return folder
        .map(unsaved -> unsaved
            .toFile()
            .listFiles((parent, name) -> name.startsWith(prefix(scene)) && name.endsWith(".toml")))
        .flatMap(copies -> Stream.of(copies).max(Comparator.comparingLong(File::lastModified)))
        .map(File::toPath);
  }

  private void takeOver(Path scene, Path copy) {
    try {
      String text = TextFile.read(copy);
      // It is checked under its own name, so that a mistake in it is blamed on the right file.
      Draft.of(SceneReader.parse(copy.toString(), text));
      Edits edits = text.startsWith(HEADING)
          ? new Edits(
              StringUtils.substringBetween(text, HEADING, "\n"),
              StringUtils.substringAfter(text, "\n"))
          : new Edits("", text);
      if (keep(scene, edits) && !copyOf(scene).equals(Optional.of(copy))) {
        delete(copy);
      }
    } catch (BadInput bad) {
      warn.accept(bad.report() + " So these unsaved edits were not restored.");
    }
  }

  /** Where versions of a scene can be kept when they cannot go beside it. */
  public Optional<Path> sparePlace(Path scene) {
    return folder.map(
        unsaved -> unsaved.resolve(FilenameUtils.getBaseName(scene.toString()) + ".toml"));
  }

  /** The scenes with unsaved edits that have been open in this run. */
  public List<Path> scenes() {
    return List.copyOf(held.keySet());
  }
}
