package foothold.content.export;

import foothold.content.files.BuiltIn;
import foothold.content.files.JavaText;
import foothold.content.files.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the files of {@code foothold.api} and {@code foothold.technique} that some Java needs. */
final class TextbookFiles {
  private static final Pattern IMPORT =
      Pattern.compile("import\\s+(?:static\\s+)?(foothold(?:\\.[a-z]+)+)\\.([A-Z]\\w*|\\*)");
  private static final Pattern TYPE_NAME = Pattern.compile("\\b[A-Z]\\w*");

  /** Each file's path below {@code src/}, such as {@code foothold/api/Box.java}. */
  private static final List<String> ALL = list();

  private TextbookFiles() {}

  private static List<String> list() {
    Path root = BuiltIn.source();
    try (Stream<Path> all = Files.walk(root)) {
      return all.map(path -> root.relativize(path).toString().replace('\\', '/'))
          .filter(path -> path.matches("foothold/(api|technique)/(.*/)?[A-Z]\\w*\\.java"))
          .sorted()
          .toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static Set<String> typeNames(String source) {
    return TYPE_NAME
        .matcher(JavaText.codeOf(source))
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** An import line for each of those files that the code names without a package. */
  static String importsFor(String code) {
    Set<String> names = typeNames(code.replaceAll("own\\.\\w+\\.\\S+", ""));
    return ALL.stream()
        .filter(path -> names.contains(FilenameUtils.getBaseName(path)))
        .map(path -> "import " + FilenameUtils.removeExtension(path).replace('/', '.') + ";\n")
        .collect(Collectors.joining());
  }

  /** The text of each file that the sources need, and that those need in turn, by its path. */
  static Map<String, String> usedBy(List<String> sources) {
    Map<String, String> found = new TreeMap<>();
    sources.forEach(source -> add(source, "", found));
    return found;
  }

  private static void add(String source, String folder, Map<String, String> found) {
    Set<String> names = typeNames(source);
    List<String> folders = new ArrayList<>(List.of(folder, "foothold/api/"));
    IMPORT
        .matcher(source)
        .results()
        .forEach(line -> folders.add(line.group(1).replace('.', '/') + "/"));
    for (String path : ALL) {
      if (names.contains(FilenameUtils.getBaseName(path))
          && folders.contains(FilenameUtils.getPath(path))
          && !found.containsKey(path)) {
        String text = JavaText.withoutRegions(TextFile.read(BuiltIn.source().resolve(path)));
        found.put(path, text);
        add(text, FilenameUtils.getPath(path), found);
      }
    }
  }
}
