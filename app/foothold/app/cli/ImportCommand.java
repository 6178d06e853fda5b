package foothold.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import foothold.content.tiled.Import;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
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
    description = "Turns a Tiled map into a scene, and says how it read each layer.")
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
      out.println(asJson(result));
    } else {
      out.println(file + ": " + result.map().width() + " by " + result.map().height() + ", with "
          + result.map().tiles() + " tiles and " + result.map().objects() + " objects");
      result
          .guesses()
          .forEach(guess -> out.printf(
              Locale.ROOT,
              "%7d  %-8s %s (%s)%n",
              guess.count(),
              guess.role().word(),
              guess.name(),
              guess.why()));
      out.println("Change any of these with --as NAME=ROLE. "
          + (output == null ? "Write the scene with -o SCENE." : "Wrote " + output + "."));
    }
    result
        .warnings()
        .forEach(warning -> spec.commandLine().getErr().println(file + ": warning: " + warning));
    return Main.FINE;
  }

  private static String asJson(Import result) {
    ObjectNode report = JsonNodeFactory.instance
        .objectNode()
        .put("width", result.map().width())
        .put("height", result.map().height())
        .put("tiles", result.map().tiles())
        .put("objects", result.map().objects());
    ArrayNode layers = report.putArray("layers");
    result
        .guesses()
        .forEach(guess -> layers
            .addObject()
            .put("name", guess.name())
            .put("count", guess.count())
            .put("role", guess.role().word())
            .put("why", guess.why()));
    result.warnings().forEach(report.putArray("warnings")::add);
    return report.toPrettyString();
  }
}
