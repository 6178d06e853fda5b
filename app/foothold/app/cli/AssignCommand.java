package foothold.app.cli;

import foothold.homework.Assignment;
import foothold.homework.LessonCopy;
import foothold.problem.Decimals;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "assign",
    description = "Writes the students' copy of an assignment, without its solutions.")
final class AssignCommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec = CommandSpec.create();

  @Parameters(
      index = "0",
      paramLabel = "ASSIGNMENT",
      description = "A lesson, a folder of lessons, or a scene.")
  private Path source = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "COPY",
      description = "A new or empty folder. Default: the assignment's name, with -students.")
  private @Nullable Path copy;

  @Override
  public Integer call() {
    Path whole = source.toAbsolutePath().normalize();
    Path folder = copy != null
        ? copy
        : whole.resolveSibling(
            String.valueOf(whole.getFileName()).replaceFirst("(?i)\\.toml$", "") + "-students");
    LessonCopy.withoutSolutions(source, folder);
    List<Assignment.Task> tasks = Assignment.read(source).tasks();
    spec.commandLine()
        .getOut()
        .println("Wrote " + folder + ". Challenges: " + tasks.size() + ". Points: "
            + Decimals.text(
                tasks.stream().mapToDouble(task -> task.challenge().points()).sum()) + ".");
    return Main.FINE;
  }
}
