package foothold.app.cli;

import foothold.files.SceneReader;
import foothold.problem.BadInput;
import foothold.problem.Place;
import foothold.problem.Spelling;
import foothold.scene.Lane;
import foothold.scene.Scene;
import foothold.simulation.Checker;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    description = "Runs the expectations of scenes, and proves their challenges.")
final class CheckCommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec = CommandSpec.create();

  @Mixin
  private Overrides overrides = new Overrides();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Scene files, or folders to search for them.")
  private List<Path> paths = new ArrayList<>();

  @Override
  public Integer call() {
    UnaryOperator<Lane> change = overrides.change();
    List<Path> files =
        paths.stream().flatMap(path -> scenesAt(path).stream()).distinct().toList();
    List<Integer> statuses = files.stream().map(file -> check(file, change)).toList();
    int passed = Collections.frequency(statuses, Main.FINE);
    spec.commandLine().getOut().println(passed + " passed, " + (files.size() - passed) + " failed");
    return Collections.max(statuses);
  }

  /** A scene that cannot be read fails, and does not stop the others. */
  private int check(Path file, UnaryOperator<Lane> change) {
    PrintWriter err = spec.commandLine().getErr();
    try {
      Scene scene = overrides.rewire(SceneReader.read(file)).withLanes(change);
      List<String> failures = new ArrayList<>(Checker.failedExpectations(scene));
      // A solution is for the scene as it was written.
      if (overrides.changeNothing()) {
        failures.addAll(Checker.failedChallenges(scene));
      }
      overrides.requireSoundCode();
      scene.lanes().forEach(lane -> SpeedCap.warn(scene, lane, err));
      failures.forEach(spec.commandLine().getOut()::println);
      return failures.isEmpty() ? Main.FINE : Main.FAILED;
    } catch (BadInput bad) {
      err.println(bad.report());
      err.flush();
      return Main.BAD_INPUT;
    }
  }

  private static List<Path> scenesAt(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    Place place = Place.of(path.toString());
    try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> scenes = all.filter(
              file -> isScene(path.relativize(file)) && !Files.isDirectory(file))
          .sorted()
          .toList();
      if (scenes.isEmpty()) {
        throw new BadInput(
            place, "there are no .toml files under this folder; did you mean another?");
      }
      return scenes;
    } catch (IOException | UncheckedIOException failure) {
      throw new BadInput(place, "this folder cannot be searched: " + failure.getMessage());
    }
  }

  /** Hidden files and folders belong to editors and version control. */
  private static boolean isScene(Path relative) {
    return Spelling.fold(relative.toString()).endsWith(".toml")
        && StreamSupport.stream(relative.spliterator(), false)
            .noneMatch(part -> part.toString().startsWith("."));
  }
}
