package foothold.app.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Tells whether a file has been saved since it was read. */
final class FileWatch {
  private final Map<Path, String> stamps = new HashMap<>();

  void note(Path file) {
    stamps.put(file, stamp(file));
  }

  boolean changed(Path file) {
    String now = stamp(file);
    return !now.equals(stamps.put(file, now));
  }

  private static String stamp(Path file) {
    try {
      return Files.getLastModifiedTime(file) + " " + Files.size(file);
    } catch (IOException gone) {
      return "missing";
    }
  }
}
