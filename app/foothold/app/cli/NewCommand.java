package foothold.app.cli;

import foothold.app.student.Starter;
import foothold.content.homework.LessonCopy;
import foothold.content.lesson.Book;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "new", description = "Makes a lesson to edit, or a controller to write.")
final class NewCommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec = CommandSpec.create();

  @Parameters(
      paramLabel = "FOLDER",
      arity = "0..1",
      description = "A new or empty folder for the lesson.")
  private @Nullable Path folder;

  @Option(
      names = "--from",
      paramLabel = "CHAPTER",
      description = "Copies a built-in chapter, by number or name.")
  private @Nullable String from;

  @Option(
      names = "--controller",
      paramLabel = "FILE",
      description = "Writes a controller, such as MyController.java, in place of a lesson.")
  private @Nullable Path controller;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    if (controller != null && folder == null && from == null) {
      Starter.write(controller);
      out.println(
          "Wrote " + controller + ". Race it with: foothold open --controller " + controller);
    } else if (folder != null && controller == null) {
      if (from == null) {
        LessonCopy.starter(folder);
      } else {
        LessonCopy.adapting(Book.builtIn().require(from, Place.of("--from")), folder);
      }
      out.println("Wrote " + folder + ". See it with: foothold open " + folder);
    } else {
      throw new BadInput(
          Place.of("foothold new"),
          "this makes one thing; did you mean 'new FOLDER', or 'new --controller FILE'?");
    }
    return Main.FINE;
  }
}
