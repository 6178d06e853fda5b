package foothold.app.cli;

import foothold.content.homework.Assignment;
import foothold.content.homework.LessonCopy;
import foothold.content.lesson.Book;
import foothold.content.lesson.LinkCheck;
import foothold.engine.problem.Decimals;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "assign",
    description = "Writes the students' copy of an assignment, without its solutions and comments.")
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
    Path whole = (Book.isNamedBy(source) ? Book.read(source).folder() : source)
        .toAbsolutePath()
        .normalize();
    Path folder = copy != null
        ? copy
        : whole.resolveSibling(
            String.valueOf(whole.getFileName()).replaceFirst("(?i)\\.toml$", "") + "-students");
    LessonCopy.forStudents(source, folder);
    Assignment assignment = Assignment.read(source);
    assignment.files().stream()
        .filter(Book::isNamedBy)
        .flatMap(readme -> LinkCheck.of(readme).dead().stream())
        .forEach(dead -> spec.commandLine().getErr().println("note: " + dead.report()));
    spec.commandLine()
        .getOut()
        .println("Wrote " + folder + ". Challenges: " + assignment.tasks().size() + ". Points: "
            + Decimals.text(assignment.points()) + ".");
    return Main.FINE;
  }
}
