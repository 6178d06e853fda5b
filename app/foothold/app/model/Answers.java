package foothold.app.model;

import foothold.app.memory.Memory;
import foothold.app.memory.SettingsFolder;
import foothold.app.student.CompileErrors;
import foothold.app.student.ExerciseCode;
import foothold.content.files.AtomicFile;
import foothold.content.files.Exercises;
import foothold.content.files.JavaText;
import foothold.engine.catalog.Sockets;
import foothold.engine.exercise.Exercise;
import foothold.engine.exercise.Marker;
import foothold.engine.tuning.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The folder of a student's answers. Each exercise has its Java file there, and a copy of the last version that passed. */
public final class Answers {
  private static final String PASSED = "last-passed.txt";

  private final Path folder;
  private final Consumer<String> warn;

  /** They stay in memory, so that typing which could not be saved is still there on coming back. */
  private final Map<Path, WorkFile> opened = new HashMap<>();

  Answers(Memory memory, Consumer<String> warn) {
    folder = memory.folder().orElseGet(SettingsFolder::usual).resolve("exercises");
    this.warn = warn;
  }

  private Path pathOf(Exercise exercise) {
    return folder.resolve(exercise.id()).resolve(exercise.className() + ".java");
  }

  WorkFile open(Exercise exercise) {
    WorkFile file = opened.computeIfAbsent(
        pathOf(exercise), path -> new WorkFile(path, starterOf(exercise), warn));
    file.follow();
    return file;
  }

  static String starterOf(Exercise exercise) {
    return JavaText.asOwn(exercise.starter(), exercise.className());
  }

  void notePassed(Exercise exercise, String code) {
    AtomicFile.writeMakingFolder(pathOf(exercise).resolveSibling(PASSED), code);
  }

  /** This runs no code. */
  public boolean hasPassed(String id) {
    return Files.exists(folder.resolve(id).resolve(PASSED));
  }

  /** The student's file if it passes, or else an earlier version that does, or else the file anyway. It runs them to find out. */
  public Optional<Best> best(Exercise exercise) {
    List<String> versions = new ArrayList<>();
    if (Files.exists(pathOf(exercise)) || opened.containsKey(pathOf(exercise))) {
      versions.add(open(exercise).text());
    }
    lastPassed(exercise.id()).ifPresent(versions::add);
    versions.removeIf(starterOf(exercise)::equals);
    return versions.stream()
        .filter(code -> passes(exercise, code))
        .findFirst()
        .map(code -> new Best(code, true))
        .or(() -> versions.stream().findFirst().map(code -> new Best(code, false)));
  }

  /** What is handed in for an exercise. */
  public record Best(String code, boolean passes) {}

  private static boolean passes(Exercise exercise, String code) {
    try {
      return Marker.firstFailure(
              exercise,
              ExerciseCode.compile(exercise.className(), code, List.of(exercise.socket())))
          .isEmpty();
    } catch (CompileErrors errors) {
      return false;
    }
  }

  private Optional<String> lastPassed(String id) {
    return hasPassed(id)
        ? Optional.of(WorkFile.read(folder.resolve(id).resolve(PASSED)))
        : Optional.empty();
  }

  /** The last version that passed of each built-in exercise. Of two for one interface, the later in the book counts. */
  public List<ExerciseCode> techniques() {
    Map<Socket<?>, ExerciseCode> bySocket = new LinkedHashMap<>();
    for (String id : Exercises.ids()) {
      lastPassed(id).ifPresent(text -> {
        try {
          ExerciseCode code = ExerciseCode.compile(
              folder.resolve(id).resolve(PASSED).toString(), text, Sockets.ALL);
          bySocket.put(code.socket(), code);
        } catch (CompileErrors errors) {
          throw errors.first();
        }
      });
    }
    return List.copyOf(bySocket.values());
  }
}
