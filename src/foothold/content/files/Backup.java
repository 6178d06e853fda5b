package foothold.content.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Keeps a version of a file that would otherwise be lost, as {@code level.toml.bak}, then {@code level.toml.2.bak}. */
public final class Backup {
  private Backup() {}

  /** Keeps a file as it is now, and returns where. */
  public static Path of(Path file) {
    return beside(file, TextFile.bytes(file));
  }

  /** Keeps another version beside a file. An earlier backup is never written over. */
  public static Path beside(Path file, byte[] version) {
    for (int number = 1; ; number++) {
      Path backup =
          file.resolveSibling(file.getFileName() + (number == 1 ? "" : "." + number) + ".bak");
      if (!Files.exists(backup)) {
        AtomicFile.writeMakingFolder(backup, version);
        return backup;
      } else if (holds(backup, version)) {
        return backup;
      }
    }
  }

  public static boolean holds(Path file, byte[] version) {
    return Files.isRegularFile(file) && Arrays.equals(TextFile.bytes(file), version);
  }
}
