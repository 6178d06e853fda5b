package foothold.content.lesson;

import foothold.engine.problem.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Finds files as Windows and macOS do, whatever their capitals, so that a lesson written there works on Linux too. */
final class LooseNames {
  private LooseNames() {}

  /** The file that a relative path means. If there is none, it is the path as written. */
  static Path resolve(Path folder, String relative) {
    Path path = folder;
    for (String name : relative.split("[/\\\\]", -1)) {
      path = Files.exists(path.resolve(name)) ? path.resolve(name) : alike(path, name);
    }
    return path.normalize();
  }

  private static Path alike(Path folder, String name) {
    String wanted = Spelling.composed(name);
    try (Stream<Path> inside = Files.list(folder)) {
      return inside
          .filter(path ->
              Spelling.composed(String.valueOf(path.getFileName())).equalsIgnoreCase(wanted))
          .sorted()
          .findFirst()
          .orElse(folder.resolve(name));
    } catch (IOException noFolder) {
      return folder.resolve(name);
    }
  }
}
