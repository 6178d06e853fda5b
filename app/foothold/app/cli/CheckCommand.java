package foothold.app.cli;

import foothold.content.files.ExerciseReader;
import foothold.content.files.SceneReader;
import foothold.content.lesson.Book;
import foothold.content.lesson.LinkCheck;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Checker;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    description =
        "Runs the expectations of scenes, proves their challenges, and follows the links of lessons.")
final class CheckCommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec = CommandSpec.create();

  @Mixin
  private Overrides overrides = new Overrides();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Scene files, or folders to search for scenes and lessons.")
  private List<Path> paths = new ArrayList<>();

  @Override
  public Integer call() {
    UnaryOperator<Lane> change = overrides.change();
    Map<Boolean, List<Path>> files = paths.stream()
        .flatMap(path -> filesAt(path).stream())
        .distinct()
        .collect(Collectors.partitioningBy(Book::isNamedBy));
    int mistakes =
        files.getOrDefault(true, List.of()).stream().mapToInt(this::checkLinks).sum();
    List<Integer> statuses = new ArrayList<>();
    for (Path scene : files.getOrDefault(false, List.of())) {
      statuses.add(check(scene, change));
      // A controller that has broken would break in every scene.
      overrides.requireSoundCode();
    }
    PrintWriter out = spec.commandLine().getOut();
    if (mistakes > 0) {
      out.println("Dead links and other mistakes in lessons: " + mistakes);
    }
    int passed = Collections.frequency(statuses, Main.FINE);
    out.println(passed + " passed, " + (statuses.size() - passed) + " failed");
    return mistakes > 0 ? Main.BAD_INPUT : statuses.stream().reduce(Main.FINE, Math::max);
  }

  /** Returns how many are dead. */
  private int checkLinks(Path readme) {
    PrintWriter err = spec.commandLine().getErr();
    LinkCheck links = LinkCheck.of(readme);
    links.dead().forEach(dead -> err.println(dead.report()));
    links.notes().forEach(note -> err.println("note: the window cannot show " + note.report()));
    err.flush();
    return links.dead().size();
  }

  /** A scene that cannot be read fails, and does not stop the others. */
  private int check(Path file, UnaryOperator<Lane> change) {
    PrintWriter err = spec.commandLine().getErr();
    try {
      if (ExerciseReader.isNamedBy(file)) {
        ExerciseReader.read(file); // Its solution is code, and checking a lesson runs none.
        return Main.FINE;
      }
      Scene scene = overrides.rewire(SceneReader.read(file)).withLanes(change);
      List<String> failures = new ArrayList<>(Checker.failedExpectations(scene));
      // A solution is for the scene as it was written.
      if (overrides.changeNothing()) {
        failures.addAll(Checker.failedChallenges(scene));
      }
      if (overrides.codeHasFailed()) {
        return Main.BAD_INPUT;
      }
      scene.lanes().forEach(lane -> SpeedCap.warn(scene, lane, err));
      failures.forEach(spec.commandLine().getOut()::println);
      return failures.isEmpty() ? Main.FINE : Main.FAILED;
    } catch (BadInput bad) {
      err.println(bad.report());
      err.flush();
      return Main.BAD_INPUT;
    }
  }

  /** Scenes and READMEs. A README stands for its folder. */
  private static List<Path> filesAt(Path named) {
    if (!Book.isNamedBy(named)) {
      return List.of(named);
    }
    Path path = Files.isDirectory(named)
        ? named
        : Objects.requireNonNullElse(named.getParent(), Path.of("."));
    Place place = Place.of(path.toString());
    try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> found = all.filter(
              file -> isWanted(path.relativize(file)) && !Files.isDirectory(file))
          .sorted()
          .toList();
      if (found.isEmpty()) {
        throw new BadInput(
            place, "there are no scenes or lessons under this folder; did you mean another?");
      }
      return found;
    } catch (IOException | UncheckedIOException failure) {
      throw new BadInput(place, "this folder cannot be searched: " + failure.getMessage());
    }
  }

  /** Hidden files and folders belong to editors and version control. */
  private static boolean isWanted(Path relative) {
    return String.valueOf(relative.getFileName()).matches("(?is).*\\.toml|readme\\.md")
        && StreamSupport.stream(relative.spliterator(), false)
            .noneMatch(part -> part.toString().startsWith("."));
  }
}
