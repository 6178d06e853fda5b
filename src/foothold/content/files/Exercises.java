package foothold.content.files;

import foothold.engine.exercise.Exercise;
import foothold.engine.problem.Names;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.nio.file.Path;
import java.util.List;

/** Finds exercises by name. */
public final class Exercises {
  private Exercises() {}

  /** The ids of the built-in ones, in the order of the book. */
  public static List<String> ids() {
    return TextFile.read(BuiltIn.exercises().resolve("order.txt")).lines().toList();
  }

  public static Path fileOf(String id) {
    return BuiltIn.exercises().resolve(id + ExerciseReader.SUFFIX);
  }

  public static Exercise builtIn(String id, Place askedAt) {
    return ExerciseReader.read(fileOf(Names.find(ids(), known -> known, id, "exercise", askedAt)));
  }

  /** A built-in exercise by its id, or any other by its file. */
  public static Exercise named(String name, Place askedAt) {
    return Spelling.fold(name).endsWith(".toml")
        ? ExerciseReader.read(Path.of(name))
        : builtIn(name, askedAt);
  }
}
