package foothold.app.cli;

import foothold.content.files.AtomicFile;
import foothold.content.files.Backup;
import foothold.content.files.SaveFile;
import foothold.content.files.SceneReader;
import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import foothold.engine.save.Save;
import foothold.engine.simulation.Fingerprint;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;

/** The file that a command was told to write. No dialog has asked about replacing it, so what it held is kept. */
record OutputFile(Path path, PrintWriter err) {
  private static final String STAMP = "# Imported from Tiled. Checksum, to notice later edits: ";

  /** Keeps what is there, unless it is the very same. */
  void write(byte[] bytes) {
    if (!Backup.holds(path, bytes)) {
      backUp();
    }
    AtomicFile.write(path, bytes);
  }

  /** An earlier import that nobody has edited since is simply replaced. */
  void writeImported(String scene) {
    SceneReader.refuseToOverwriteTiled(path);
    if (Files.isRegularFile(path)) {
      String old = TextFile.read(path);
      if (!old.equals(stamped(StringUtils.substringAfter(old, "\n")))) {
        backUp();
      }
    }
    AtomicFile.write(path, stamped(scene));
  }

  private static String stamped(String scene) {
    return STAMP + Fingerprint.of(scene) + "\n" + scene;
  }

  /** An earlier saved game is simply replaced, as it is in any game. */
  void write(Save save) {
    try {
      SaveFile.read(path);
    } catch (BadInput notASavedGame) {
      backUp();
    }
    SaveFile.write(path, save);
  }

  private void backUp() {
    if (Files.isRegularFile(path)) {
      err.println(path + ": note: what was in this file is kept as " + Backup.of(path));
    }
  }
}
