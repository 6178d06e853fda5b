package foothold.app.cli;

import foothold.content.files.AtomicFile;
import foothold.content.files.TextFile;
import foothold.content.lesson.Book;
import foothold.content.lesson.Chapter;
import foothold.content.lesson.QuoteRefresher;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "refresh",
    description = "Brings the blocks of source code that lessons quote up to date.")
final class RefreshCommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec = CommandSpec.create();

  @Parameters(paramLabel = "FOLDER", description = "A lesson, or a folder of lessons.")
  private Path folder = Path.of("");

  @Override
  public Integer call() {
    int changed = 0;
    for (Chapter chapter : Book.read(folder).chapters()) {
      String text = QuoteRefresher.refreshed(chapter.lesson());
      if (!text.equals(TextFile.read(chapter.lesson()))) {
        AtomicFile.write(chapter.lesson(), text);
        changed++;
      }
    }
    spec.commandLine().getOut().println("Lessons rewritten: " + changed);
    return Main.FINE;
  }
}
