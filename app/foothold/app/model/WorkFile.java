package foothold.app.model;

import foothold.content.files.AtomicFile;
import foothold.content.files.Backup;
import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A student's Java file, which both the window and another editor may change. Neither's version is ever lost. */
public final class WorkFile {
  private final Path path;
  private final Consumer<String> warn;
  private final FileWatch watch = new FileWatch();
  private String text;

  /** What the file held when it was last read or written. */
  private String onDisk;

  private int revision;
  private boolean saveFailed;

  WorkFile(Path path, String starter, Consumer<String> warn) {
    this.path = path;
    this.warn = warn;
    text = Files.exists(path) ? read(path) : starter;
    onDisk = Files.exists(path) ? text : "";
    watch.note(path);
    save();
  }

  /** The editor ends every line with \n. */
  static String read(Path file) {
    return TextFile.read(file).replaceAll("\r\n?", "\n");
  }

  void type(String typed) {
    text = typed;
  }

  /** Puts another text in the editor, and keeps the old one as a backup. */
  Path replace(String other) {
    Path backup = Backup.beside(path, text.getBytes(StandardCharsets.UTF_8));
    text = other;
    revision++;
    return backup;
  }

  /** Takes in a save made by another editor, unless there is typing here that has not been saved. */
  void follow() {
    if (text.equals(onDisk) && watch.changed(path) && Files.exists(path)) {
      try {
        onDisk = read(path);
        revision += onDisk.equals(text) ? 0 : 1;
        text = onDisk;
      } catch (BadInput unreadable) {
        warn.accept(unreadable.report());
      }
    }
  }

  void save() {
    if (text.equals(onDisk) && Files.exists(path)) {
      return;
    }
    try {
      if (Files.exists(path) && !read(path).equals(onDisk)) {
        warn.accept(
            path.getFileName() + " was also changed by another program. That version is kept as "
                + Backup.of(path) + ".");
      }
      AtomicFile.writeMakingFolder(path, text);
      onDisk = text;
      watch.note(path);
      saveFailed = false;
    } catch (BadInput unwritable) {
      if (!saveFailed) {
        warn.accept(unwritable.report()
            + "\nYour code is not being saved. Copy it somewhere safe before you close Foothold.");
      }
      saveFailed = true;
    }
  }

  public Path path() {
    return path;
  }

  public String text() {
    return text;
  }

  /** Goes up whenever the text changes other than by typing. */
  public int revision() {
    return revision;
  }
}
