package foothold.app.cli;

import foothold.content.lesson.Book;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "list", description = "Lists the chapters.")
final class ListCommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    Book.builtIn()
        .chapters()
        .forEach(chapter -> spec.commandLine().getOut().println(chapter.title()));
    return Main.FINE;
  }
}
