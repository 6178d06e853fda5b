package foothold.app.cli;

import foothold.content.files.Csv;
import foothold.content.files.Inputs;
import foothold.content.files.SaveFile;
import foothold.content.files.SceneReader;
import foothold.engine.input.TickRange;
import foothold.engine.problem.Place;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Fingerprint;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.Row;
import foothold.engine.simulation.SavedGames;
import foothold.engine.tuning.Range;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "trace", description = "Runs a scene and prints CSV, a row for each tick.")
final class TraceCommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec = CommandSpec.create();

  @Mixin
  private Overrides overrides = new Overrides();

  @Parameters(paramLabel = "SCENE", description = "A scene file.")
  private Path file = Path.of("");

  @Option(
      names = "--lane",
      paramLabel = "NAME",
      description = "The lane to print. Default: the first.")
  private @Nullable String laneName;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description = "The last tick. Default: the scene's own.")
  private @Nullable Long ticks;

  @Option(names = "--hash", description = "Prints one hash of the whole run in place of its rows.")
  private boolean hash;

  @Option(names = "--load", paramLabel = "FILE", description = "Starts from a saved game.")
  private @Nullable Path load;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Saves the game as it is on the last tick.")
  private @Nullable Path save;

  @Override
  public Integer call() {
    Scene scene = overrides.rewire(SceneReader.read(file)).withLanes(overrides.change());
    if (load != null) {
      scene = SavedGames.startingFrom(scene, SaveFile.read(load));
    }
    SavedGames.warnings(scene).forEach(spec.commandLine().getErr()::println);
    Lane lane = laneName == null ? scene.lanes().get(0) : scene.lane(laneName, Place.of("--lane"));
    int last = ticks == null
        ? scene.ticks()
        : (int) new Range(0, TickRange.MOST_TICKS)
            .check(ticks.doubleValue(), "the last tick", Place.of("--ticks"));
    List<Row> rows = Replay.rows(scene, lane, scene.take(), last);
    overrides.requireSoundCode();
    if (save != null) {
      // The game that was loaded may be saved over: that is how one carries on playing it.
      Inputs.of(file, overrides.controllerFile().orElse(null)).checkOutput(save);
      new OutputFile(save, spec.commandLine().getErr())
          .write(SavedGames.at(scene, lane, scene.take(), last));
    }
    PrintWriter out = spec.commandLine().getOut();
    if (hash) {
      out.println(Fingerprint.of(rows));
    } else {
      Csv.trace(scene.subject().schema(), rows).forEach(out::println);
    }
    SpeedCap.warn(scene, lane, spec.commandLine().getErr());
    return Main.FINE;
  }
}
