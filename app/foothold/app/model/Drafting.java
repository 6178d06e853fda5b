package foothold.app.model;

import foothold.app.memory.Memory;
import foothold.app.memory.Unsaved;
import foothold.content.editing.Draft;
import foothold.content.files.AtomicFile;
import foothold.content.files.Backup;
import foothold.content.files.BuiltIn;
import foothold.content.files.Inputs;
import foothold.content.files.SceneReader;
import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Fingerprint;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes the scene on the stage into the editor and out again, and sees that no edit is lost. */
public final class Drafting {
  private final AppModel model;
  private final Unsaved unsaved;
  private @Nullable Path file;
  private @Nullable Editor editor;
  private @Nullable Conflict conflict;
  private boolean open;

  Drafting(AppModel model, Memory memory) {
    this.model = model;
    unsaved = new Unsaved(memory, model::warn);
  }

  /**
   * Unsaved edits to a file that has since been changed by something else.
   *
   * @param backup where the edits have been put for safety, if that could be done
   */
  public record Conflict(Path file, Scene onDisk, Scene edited, Optional<Path> backup) {}

  /** A file has been read. Returns the scene to show, which has any unsaved edits in it. */
  Scene begin(Path read, Scene onDisk) {
    keep();
    conflict = null;
    boolean isSameFile = read.equals(file);
    file = read;
    if (isSameFile && editor != null && editor.saved().scene().text().equals(onDisk.text())) {
      open = false;
      return editor.draft().scene();
    }
    // The old editor goes, for its undo would lead back to a version that lacks the change.
    open &= isSameFile && onDisk.subject() instanceof Level;
    editor = open ? new Editor(Draft.of(onDisk)) : null;
    unsaved.recover(read).ifPresent(edits -> resume(read, onDisk, edits));
    return editor == null ? onDisk : editor.draft().scene();
  }

  private void resume(Path read, Scene onDisk, Unsaved.Edits edits) {
    Scene edited = SceneReader.parse(read.toString(), edits.text());
    if (edits.text().equals(onDisk.text())) {
      unsaved.forget(read);
    } else if (edits.base().equals(Fingerprint.of(onDisk.text()))) {
      edit(onDisk, edited);
      model.warn("This level has your unsaved edits in it. Press ~ to save or revert them.");
    } else {
      Optional<Path> backup = backUp(read, edits.text());
      conflict = new Conflict(read, onDisk, edited, backup);
      backup.ifPresent(kept -> {
        unsaved.forget(read);
        model.tell(read.getFileName()
            + " is shown as it is on the disk. Your unsaved edits are kept in " + kept + ".");
      });
    }
  }

  private void edit(Scene onDisk, Scene edited) {
    Editor resumed = new Editor(Draft.of(onDisk));
    resumed.change(old -> Draft.of(edited));
    editor = resumed;
  }

  /** Keeps a version beside the scene's file, or failing that in the settings folder. */
  private Optional<Path> backUp(Path scene, String text) {
    for (Path place :
        Stream.concat(ownFile().stream(), unsaved.sparePlace(scene).stream()).toList()) {
      try {
        return Optional.of(Backup.beside(place, text.getBytes(StandardCharsets.UTF_8)));
      } catch (BadInput unwritable) {
        model.warn(unwritable.report());
      }
    }
    return Optional.empty();
  }

  /** A conflict that the user has yet to be asked about. Asking for it counts as asking them. */
  public Optional<Conflict> takeConflict() {
    Optional<Conflict> taken = Optional.ofNullable(conflict);
    conflict = null;
    return taken;
  }

  /** Puts the edits back in the editor. Saving them will replace the file's version, so that is kept first. */
  public void useEdits(Conflict chosen) {
    Path backup = backUp(chosen.file(), chosen.onDisk().text())
        .orElseThrow(() -> new BadInput(
            Place.of(chosen.file().toString()),
            "the file's version could not be backed up, so it stays"));
    edit(chosen.onDisk(), chosen.edited());
    keep();
    model.showScene(chosen.file());
    toggle();
    model.tell("Your edits are back, and not yet saved. The file's other version is kept in "
        + backup + ".");
  }

  public void toggle() {
    if (file == null) {
      throw new BadInput(
          Place.of("Edit"),
          "this is a recording, and has no file; did you mean to open its scene first?");
    }
    Editor current =
        editor != null ? editor : new Editor(Draft.of(model.session().scene()));
    editor = current;
    if (open) {
      model.restage(current.draft().scene(), current.saved().scene());
    }
    open = !open;
    model.session().setPlaying(!open);
  }

  /** The file that Save writes without asking. A built-in chapter or a Tiled map is never one. */
  public Optional<Path> ownFile() {
    return Optional.ofNullable(file)
        .filter(path -> !BuiltIn.holds(path) && !model.importing().isOf(path));
  }

  public void save(Path target) {
    Draft draft = editor != null ? editor.draft() : Draft.of(model.session().scene());
    BuiltIn.refuseToOverwrite(target);
    SceneReader.refuseToOverwriteTiled(target);
    Optional<Path> own =
        ownFile().filter(path -> path.equals(target) || Inputs.areSame(path, target));
    if (own.isEmpty()) {
      model.inputs().checkOutput(target);
    } else if (!makeWay(own.get())) {
      return;
    }
    AtomicFile.write(target, draft.scene().text());
    if (own.isPresent() && editor != null) {
      editor.follow(draft);
      model.noteSaved(own.get());
      keep();
      return;
    }
    boolean wasOpen = open;
    discard();
    model.open(target);
    if (wasOpen && !open) {
      toggle();
    }
  }

  /** Returns whether the open file may be written over, which it may not if it has just been changed outside. */
  private boolean makeWay(Path own) {
    String expected = (editor != null ? editor.saved().scene() : model.session().original()).text();
    try {
      if (!Files.exists(own) || TextFile.read(own).equals(expected)) {
        return true;
      }
      model.showScene(own);
      return false;
    } catch (BadInput notAScene) {
      model.tell(own.getFileName()
          + " had been changed outside, and had a mistake in it. That version is kept in "
          + Backup.of(own) + ".");
      return true;
    }
  }

  public boolean hasConflict() {
    return conflict != null;
  }

  public void discard() {
    if (editor != null) {
      editor.revert();
    }
    keep();
  }

  /** Brings the copy of the unsaved work up to date. */
  void keep() {
    if (file != null && editor != null && editor.isDirty()) {
      unsaved.keep(
          file,
          new Unsaved.Edits(
              Fingerprint.of(editor.saved().scene().text()),
              editor.draft().scene().text()));
    } else if (file != null && editor != null) {
      unsaved.forget(file);
    }
  }

  /** A scene with unsaved edits, if there is one. */
  public Optional<Path> unsavedScene() {
    keep();
    return unsaved.scenes().stream().findFirst();
  }

  /** The editor, while it is open. */
  public Optional<Editor> editor() {
    return Optional.ofNullable(open ? editor : null);
  }

  /** Leaves the editor without taking its draft to the stage. */
  void close() {
    open = false;
  }

  /** The stage is about to show something that is not this file. Unsaved edits come back when the file does. */
  void leave() {
    keep();
    file = null;
    editor = null;
    open = false;
  }
}
