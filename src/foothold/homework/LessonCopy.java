package foothold.homework;

import foothold.files.AtomicFile;
import foothold.files.SceneReader;
import foothold.files.TextFile;
import foothold.files.TomlText;
import foothold.lesson.Book;
import foothold.lesson.BuiltIn;
import foothold.lesson.Chapter;
import foothold.problem.BadInput;
import foothold.problem.Place;
import foothold.problem.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Makes new lesson folders: a starter, a chapter to adapt, or the students' copy of an assignment. */
public final class LessonCopy {
  private LessonCopy() {}

  public static void starter(Path folder) {
    Map<String, String> files = new LinkedHashMap<>();
    for (String name : List.of("README.md", "gap.toml")) {
      files.put(name, TextFile.read(BuiltIn.source().resolve("foothold/homework/starter/" + name)));
    }
    write(folder, files);
  }

  public static void adapting(Chapter chapter, Path folder) {
    write(folder, filesOf(chapter, chapter.folder(), UnaryOperator.identity()));
  }

  /** Only the lessons and the scenes that they link to are copied, so notes and answers stay behind. */
  public static void withoutSolutions(Path source, Path copy) {
    Assignment.read(source).checked(source);
    Map<String, String> files = new LinkedHashMap<>();
    if (Files.isDirectory(source)) {
      Book.read(source)
          .chapters()
          .forEach(chapter -> files.putAll(filesOf(chapter, source, LessonCopy::withoutSolutions)));
      Path contents = source.resolve("README.md");
      if (Files.isRegularFile(contents)) {
        files.putIfAbsent("README.md", TextFile.read(contents));
      }
    } else {
      files.put(String.valueOf(source.getFileName()), withoutSolutions(TextFile.read(source)));
    }
    files.forEach((name, text) ->
        refuseIfStillSolved(Files.isDirectory(source) ? source.resolve(name) : source, text));
    write(copy, files);
  }

  private static String withoutSolutions(String scene) {
    return TomlText.of(scene)
        .without(statement -> statement.isUnder("challenge", "solution"))
        .toString();
  }

  private static void refuseIfStillSolved(Path original, String copy) {
    if (Spelling.fold(original.toString()).endsWith(".toml")
        && SceneReader.parse(original.toString(), copy).challenges().stream()
            .anyMatch(challenge -> challenge.solution() != null)) {
      throw new BadInput(
          Place.of(original.toString()),
          "a solution inside { } cannot be taken out; did you mean to write that challenge under [[challenge]]?");
    }
  }

  private static Map<String, String> filesOf(
      Chapter chapter, Path root, UnaryOperator<String> change) {
    Path base = root.toAbsolutePath().normalize();
    Map<String, String> files = new LinkedHashMap<>();
    files.put(
        base.relativize(chapter.lesson().toAbsolutePath().normalize()).toString(),
        TextFile.read(chapter.lesson()));
    chapter
        .scenes()
        .forEach(scene -> files.put(
            base.relativize(scene.toAbsolutePath().normalize()).toString(),
            change.apply(TextFile.read(scene))));
    return files;
  }

  private static void write(Path folder, Map<String, String> files) {
    Place place = Place.of(folder.toString());
    try {
      if (Files.exists(folder) && !isEmptyFolder(folder)) {
        throw new BadInput(
            place, "there is already something here; did you mean a new or an empty folder?");
      }
      for (Map.Entry<String, String> file : files.entrySet()) {
        AtomicFile.writeMakingFolder(folder.resolve(file.getKey()), file.getValue());
      }
    } catch (IOException failure) {
      throw new BadInput(place, "this folder cannot be read; did you mean another?");
    }
  }

  private static boolean isEmptyFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return false;
    }
    try (Stream<Path> inside = Files.list(folder)) {
      return inside.findAny().isEmpty();
    }
  }
}
