package foothold.app.desk;

import foothold.app.editor.Editor;
import foothold.app.memory.Memory;
import foothold.app.memory.Unsaved;
import foothold.editing.Draft;
import foothold.files.AtomicFile;
import foothold.files.SceneReader;
import foothold.lesson.BuiltIn;
import foothold.scene.Level;
import foothold.scene.Scene;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes the scene on the stage into the editor and out again, and sees that no edit is lost. */
public final class Drafting {
  private final Desk desk;
  private final Unsaved unsaved;
  private @Nullable Path file;
  private @Nullable Editor editor;
  private boolean open;

  Drafting(Desk desk, Memory memory) {
    this.desk = desk;
    unsaved = new Unsaved(memory, desk::warn);
  }

  /** A file has been read. Returns the scene to show, which has any unsaved edits in it. */
  Scene begin(Path read, Scene onDisk) {
    keep();
    Editor last = read.equals(file) && onDisk.subject() instanceof Level ? editor : null;
    boolean changedOutside = last != null && !last.saved().scene().text().equals(onDisk.text());
    file = read;
    editor = last;
    open &= changedOutside;
    if (last != null && changedOutside) {
      if (last.isDirty()) {
        desk.warn(
            read
                + " has changed, and has been read again. Undo in the editor brings back your unsaved edits.");
      }
      last.follow(Draft.of(onDisk));
    } else if (last == null && onDisk.subject() instanceof Level) {
      unsaved.recover(read).ifPresent(edited -> {
        Editor resumed = new Editor(Draft.of(onDisk));
        resumed.change(old -> Draft.of(edited));
        editor = resumed;
        desk.warn("This level has your unsaved edits in it. Press ~ to save or revert them.");
      });
    }
    return editor == null ? onDisk : editor.draft().scene();
  }

  public void toggle() {
    Editor current =
        editor != null ? editor : new Editor(Draft.of(desk.session().scene()));
    editor = current;
    if (open) {
      desk.restage(current.draft().scene(), current.saved().scene());
    }
    open = !open;
    desk.session().setPlaying(!open);
  }

  /** The file that Save writes without asking. A built-in chapter or a Tiled map is never one. */
  public Optional<Path> ownFile() {
    return Optional.ofNullable(file)
        .filter(path -> !BuiltIn.holds(path) && !desk.importing().isOf(path));
  }

  public void save(Path target) {
    Draft draft = editor != null ? editor.draft() : Draft.of(desk.session().scene());
    BuiltIn.refuseToOverwrite(target);
    SceneReader.refuseToOverwriteTiled(target);
    AtomicFile.write(target, draft.scene().text());
    if (ownFile().equals(Optional.of(target)) && editor != null) {
      editor.follow(draft);
      desk.noteSaved(target);
      keep();
      return;
    }
    boolean wasOpen = open;
    discard();
    desk.open(target);
    if (wasOpen && !open) {
      toggle();
    }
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
      unsaved.keep(file, editor.draft().scene().text());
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
}
