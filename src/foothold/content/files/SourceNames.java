package foothold.content.files;

import foothold.engine.problem.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The names by which a scene can point at Foothold's source: a class, or a folder of techniques. */
final class SourceNames {
  /** Each name, and the path below {@code src/} that it stands for. A folder's ends in a slash. */
  private static final List<Map.Entry<String, String>> ALL = list();

  private SourceNames() {}

  /** A folder and a class may have one name, as "dash" has. It then means both. */
  static Stream<String> pathsOf(Value written) {
    String name =
        Spelling.fold(written.among(ALL, Map.Entry::getKey, "technique").getKey());
    return ALL.stream()
        .filter(each -> Spelling.fold(each.getKey()).equals(name))
        .map(Map.Entry::getValue);
  }

  private static List<Map.Entry<String, String>> list() {
    Path root = BuiltIn.source();
    try (Stream<Path> all = Files.walk(root)) {
      return all.map(path -> root.relativize(path).toString().replace('\\', '/'))
          .filter(path ->
              path.matches("foothold/(technique/[a-z]+|(technique|engine|api)/.*[A-Z]\\w*\\.java)"))
          .sorted()
          .map(path -> Map.entry(
              FilenameUtils.getBaseName(path), path.endsWith(".java") ? path : path + "/"))
          .toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
