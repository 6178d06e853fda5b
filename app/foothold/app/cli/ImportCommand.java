package foothold.app.cli;

import foothold.content.tiled.Import;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "import",
    description =
        "Turns a Tiled map into a scene, and says what it dropped, what is doubtful, and how it read each layer.")
final class ImportCommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec = CommandSpec.create();

  @Mixin
  private RoleOptions roles = new RoleOptions();

  @Parameters(paramLabel = "MAP", description = "An orthogonal map, in XML or JSON.")
  private Path file = Path.of("");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "SCENE",
      description = "The scene to write. Without this, there is only the report.")
  private @Nullable Path output;

  @Option(names = "--json", description = "Prints the report as JSON.")
  private boolean json;

  @Override
  public Integer call() {
    Import result = Import.of(file, roles.chosen());
    if (output != null) {
      new OutputFile(output, spec.commandLine().getErr()).writeImported(result.text());
    }
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.println(ImportJson.of(result));
      // Whoever pipes the JSON elsewhere still sees these.
      result
          .warnings()
          .forEach(warning -> spec.commandLine().getErr().println(file + ": warning: " + warning));
    } else {
      ImportText.print(result, out);
      out.println("Change any of these with --as NAME=ROLE. "
          + (output == null ? "Write the scene with -o SCENE." : "Wrote " + output + "."));
    }
    return Main.FINE;
  }
}
