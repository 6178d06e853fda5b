package foothold.app.cli;

import foothold.content.files.Csv;
import foothold.content.files.Inputs;
import foothold.content.homework.Assignment;
import foothold.content.homework.CodeMarker;
import foothold.content.homework.Gradebook;
import foothold.content.homework.Marks;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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

  @Option(
      names = "--gradebook",
      paramLabel = "EXPORT",
      description =
          "A CSV export from Moodle, Canvas or Blackboard. It is written out with the marks filled in, ready to upload.")
  private @Nullable Path export;

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "The gradebook's column to fill, if it has several.")
  private @Nullable String column;

  @Option(
      names = "--scale",
      description = "Scales the marks so that full marks are the gradebook column's maximum.")
  private boolean scale;

  @Option(
      names = "--run-code",
      description = "Also marks exercises, by running each hand-in's code in a process of its own.")
  private boolean runCode;

  @Override
  public Integer call() {
    if (export == null && (column != null || scale)) {
      throw new BadInput(
          Place.of("foothold grade"),
          "--column and --scale are about a gradebook; did you mean to add --gradebook EXPORT?");
    }
    if (Spelling.fold(assignment.toString()).endsWith(".zip")) {
      throw new BadInput(
          Place.of(assignment.toString()),
          "an assignment is a folder or a scene; did you mean to put it first, and the zip second?");
    }
    Assignment set = Assignment.read(assignment).checked(assignment);
    if (output != null) {
      Inputs.of(handIns, export, isAmongHandIns(output) ? output : null)
          .and(set.files())
          .checkOutput(output);
    }
    Gradebook gradebook = export == null ? null : new Gradebook(export, column);
    Marks marks = new Marks(
        set, handIns, this::isInstructors, runCode ? new MarkingProcess() : CodeMarker.NONE);
    List<String> notes = new ArrayList<>(marks.notes());
    if (gradebook == null) {
      write(String.join("\n", marks.csv()) + "\n", Csv.forSpreadsheet(marks.csv().stream()));
    } else {
      notes.addAll(gradebook.fill(marks, scale));
      write(gradebook.sheet().text(), gradebook.sheet().bytes());
    }
    // Students chose some of these words, and must not be able to send commands to a terminal.
    notes.forEach(
        note -> spec.commandLine().getErr().println("note: " + note.replaceAll("\\p{Cc}", " ")));
    return Main.FINE;
  }

  private void write(String printed, byte[] saved) {
    if (output == null) {
      spec.commandLine().getOut().print(printed);
    } else {
      new OutputFile(output, spec.commandLine().getErr()).write(saved);
    }
  }

  private boolean isAmongHandIns(Path file) {
    return !isInstructors(file)
        && Stream.iterate(
                file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
            .anyMatch(folder -> Inputs.areSame(folder, handIns));
  }

  /** The gradebook, and marks from an earlier run with their backups, may be kept beside the hand-ins. */
  private boolean isInstructors(Path file) {
    if (export != null && Inputs.areSame(file, export)) {
      return true;
    }
    Path original = file.resolveSibling(
        String.valueOf(file.getFileName()).replaceFirst("(\\.\\d+)?\\.bak$", ""));
    return output != null
        && Spelling.fold(output.toString()).endsWith(".csv")
        && Inputs.areSame(original, output)
        && Inputs.areSame(output.toAbsolutePath().resolveSibling(""), handIns);
  }
}
