package foothold.app.memory;

import foothold.editing.Draft;
import foothold.files.AtomicFile;
import foothold.files.SceneReader;
import foothold.files.TextFile;
import foothold.problem.BadInput;
import foothold.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Edited levels that have not been saved. Each is also a scene file in the settings folder, and so outlasts a crash. */
public final class Unsaved {
  private final Optional<Path> folder;
  private final Consumer<String> warn;
  private final Map<Path, String> texts = new LinkedHashMap<>();
  private boolean warned;

  public Unsaved(Memory memory, Consumer<String> warn) {
    this.folder = memory.folder().map(settings -> settings.resolve("unsaved"));
    this.warn = warn;
  }

  private Optional<Path> copyOf(Path scene) {
    String name = String.valueOf(scene.getFileName()).replaceAll("[^\\w-]", "_");
    return folder.map(unsaved -> unsaved.resolve(
        Integer.toHexString(Memory.keyOf(scene).hashCode()) + "-" + name + ".toml"));
  }

  public void keep(Path scene, String text) {
    if (!text.equals(texts.put(scene, text))) {
      try {
        copyOf(scene).ifPresent(copy -> AtomicFile.writeMakingFolder(copy, text));
      } catch (BadInput bad) {
        complain(bad.report() + " Until then, unsaved edits would not survive a crash.");
      }
    }
  }

  public void forget(Path scene) {
    Optional<Path> copy = copyOf(scene);
    try {
      if (texts.remove(scene) != null && copy.isPresent()) {
        Files.deleteIfExists(copy.get());
      }
    } catch (IOException failure) {
      complain(copy.orElseThrow() + ": this cannot be deleted, so its edits will come back");
    }
  }

  private void complain(String message) {
    if (!warned) {
      warned = true;
      warn.accept(message);
    }
  }

  /** What a scene had been edited into, in this run or an earlier one. */
  public Optional<Scene> recover(Path scene) {
    try {
      Optional<String> text = Optional.ofNullable(texts.get(scene))
          .or(() -> copyOf(scene).filter(Files::exists).map(TextFile::read));
      // It is checked under its own name, so that a mistake in it is blamed on the right file.
      text.ifPresent(
          found -> Draft.of(SceneReader.parse(copyOf(scene).orElse(scene).toString(), found)));
      text.ifPresent(found -> texts.put(scene, found));
      return text.map(found -> SceneReader.parse(scene.toString(), found));
    } catch (BadInput bad) {
      warn.accept(bad.report() + " So these unsaved edits were not restored.");
      return Optional.empty();
    }
  }

  /** The scenes with unsaved edits that have been open in this run. */
  public List<Path> scenes() {
    return List.copyOf(texts.keySet());
  }
}
