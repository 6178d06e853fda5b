package foothold.app.cli;

import foothold.app.student.ExerciseCode;
import foothold.content.export.GameExport;
import foothold.content.export.OwnClass;
import foothold.content.files.SceneReader;
import foothold.engine.catalog.Sockets;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "export",
    description = "Writes a small game that stands alone, as a Maven project.")
final class ExportCommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec = CommandSpec.create();

  @Parameters(paramLabel = "FOLDER", description = "A new or an empty folder.")
  private Path folder = Path.of("");

  @Option(
      names = "--scene",
      paramLabel = "SCENE",
      description =
          "The scene whose tiles and tuning it gets, from its first lane. Default: a small level.")
  private @Nullable Path file;

  @Option(
      names = "--use",
      paramLabel = "FILE",
      description = "A class of your own, in place of the built-in technique. Repeatable.")
  private List<Path> ownFiles = new ArrayList<>();

  @Override
  public Integer call() {
    Scene scene = file == null ? GameExport.firstLevel() : SceneReader.read(file);
    Map<Class<?>, OwnClass> own = new LinkedHashMap<>();
    for (Path each : ownFiles) {
      OwnClass added = ExerciseCode.read(each, Sockets.ALL).forExport();
      OwnClass earlier = own.put(added.type(), added);
      if (earlier != null) {
        throw new BadInput(
            Place.of(each.toString()),
            "this and " + earlier.name() + " both implement " + added.type().getSimpleName()
                + "; did you mean to use only one?");
      }
    }
    Lane lane = scene.lanes().get(0);
    List<String> leftOut = GameExport.write(
        folder, scene, lane, scene.take().tuning(lane, 0), List.copyOf(own.values()));
    PrintWriter out = spec.commandLine().getOut();
    out.println("Wrote " + folder + ". To play it, run ./mvnw -q javafx:run in that folder.");
    out.println("Left out:");
    leftOut.forEach(line -> out.println("  " + line));
    return Main.FINE;
  }
}
