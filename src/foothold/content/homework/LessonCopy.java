package foothold.content.homework;

import foothold.content.files.BuiltIn;
import foothold.content.files.ExerciseReader;
import foothold.content.files.Inputs;
import foothold.content.files.NewFolder;
import foothold.content.files.SceneReader;
import foothold.content.files.TextFile;
import foothold.content.files.TomlText;
import foothold.content.lesson.Book;
import foothold.content.lesson.Chapter;
import foothold.content.lesson.PrivateNotes;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Makes new lesson folders: a starter, a chapter to adapt, or the students' copy of an assignment. */
public final class LessonCopy {
  private LessonCopy() {}

  public static void starter(Path folder) {
    Path starter = BuiltIn.source().resolve("foothold/content/homework/starter");
    copy(
        List.of(starter.resolve("README.md"), starter.resolve("gap.toml")),
        starter,
        folder,
        TextFile::bytes);
  }

  public static void adapting(Chapter chapter, Path folder) {
    copy(chapter.files(), chapter.folder(), folder, TextFile::bytes);
  }

  /** Only the lessons and the files that they link to are copied, so notes and answers stay behind. */
  public static void forStudents(Path source, Path copy) {
    Path root = Files.isDirectory(source) ? source : source.toAbsolutePath().resolveSibling("");
    if (Book.isNamedBy(source)
        && Inputs.areSame(copy.toAbsolutePath().normalize().resolveSibling(""), root)) {
      throw new BadInput(
          Place.of(copy.toString()),
          "a copy in the assignment's own folder would be taken for one of its lessons; did you mean a folder beside it?");
    }
    copy(Assignment.read(source).checked(source).files(), root, copy, file -> {
      String name = Spelling.fold(file.toString());
      if (ExerciseReader.isNamedBy(file)) {
        return ExerciseReader.forStudents(file).getBytes(StandardCharsets.UTF_8);
      } else if (name.endsWith(".md")) {
        return PrivateNotes.strip(file).getBytes(StandardCharsets.UTF_8);
      }
      return name.endsWith(".toml") || file.equals(source)
          ? withoutAnswers(file).getBytes(StandardCharsets.UTF_8)
          : TextFile.bytes(file);
    });
  }

  private static String withoutAnswers(Path scene) {
    String text = TomlText.of(SceneReader.read(scene).text())
        .without(statement -> statement.isUnder("challenge", "solution"))
        .withoutComments()
        .toString();
    if (SceneReader.parse(scene.toString(), text).challenges().stream()
        .anyMatch(challenge -> challenge.solution() != null)) {
      throw new BadInput(
          Place.of(scene.toString()),
          "a solution inside { } cannot be taken out; did you mean to write that challenge under [[challenge]]?");
    }
    return text;
  }

  /** Everything is read before anything is written, so that a mistake leaves no half-made copy. */
  private static void copy(List<Path> files, Path root, Path folder, Function<Path, byte[]> read) {
    Path base = root.toAbsolutePath().normalize();
    Map<String, byte[]> contents = new LinkedHashMap<>();
    files.forEach(file -> contents.put(
        base.relativize(file.toAbsolutePath().normalize()).toString(), read.apply(file)));
    NewFolder.write(folder, contents);
  }
}
