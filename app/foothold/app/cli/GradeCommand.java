package foothold.app.cli;

import foothold.files.AtomicFile;
import foothold.homework.Assignment;
import foothold.homework.Gradebook;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "grade", description = "Marks hand-ins by replaying them, and writes CSV.")
final class GradeCommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec = CommandSpec.create();

  @Parameters(
      index = "0",
      paramLabel = "ASSIGNMENT",
      description = "Your own copy of the assignment.")
  private Path assignment = Path.of("");

  @Parameters(index = "1", paramLabel = "HANDINS", description = "A folder or a zip of hand-ins.")
  private Path handIns = Path.of("");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Default: standard output.")
  private @Nullable Path output;

  @Override
  public Integer call() {
    Gradebook marks = new Gradebook(Assignment.read(assignment).checked(assignment), handIns);
    if (output == null) {
      marks.csv().forEach(spec.commandLine().getOut()::println);
    } else {
      AtomicFile.writeForSpreadsheet(output, marks.csv().stream());
    }
    if (marks.unreadable() > 0) {
      spec.commandLine()
          .getErr()
          .println(handIns + ": note: " + marks.unreadable() + " of " + marks.size()
              + " files could not be read; see the problem column");
    }
    return Main.FINE;
  }
}
