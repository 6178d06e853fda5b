package foothold.app.cli;

import foothold.app.input.Pad;
import foothold.app.memory.Memory;
import foothold.app.model.AppModel;
import foothold.app.window.Launcher;
import foothold.content.lesson.Book;
import foothold.content.lesson.Chapter;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.simulation.Worker;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "open",
    description = "Opens the window at a chapter, a scene or a folder of lessons.")
final class OpenCommand implements Callable<Integer> {
  private static final String RACE_TRACK = "13";

  @Parameters(
      paramLabel = "WHAT",
      arity = "0..1",
      description =
          "A chapter's number or name, a scene file, a Tiled map, or a folder. Default: where you left off.")
  private String what = "";

  @Option(
      names = "--controller",
      paramLabel = "FILE",
      description =
          "Compiles and runs a controller of your own, and races it against the built-in four.")
  private @Nullable Path controller;

  @Option(
      names = "--hand-in",
      paramLabel = "FILE",
      description = "A student's hand-in for that assignment, to watch its takes.")
  private @Nullable Path handIn;

  @Mixin
  private RoleOptions roles = new RoleOptions();

  @Override
  public Integer call() {
    Path own = controller;
    Consumer<AppModel> opening = opening()
        .andThen(model -> Optional.ofNullable(own).ifPresent(model.workshop()::race))
        .andThen(model -> Optional.ofNullable(handIn).ifPresent(model.review()::open));
    if (handIn != null && what.isEmpty()) {
      throw new BadInput(
          Place.of("--hand-in"),
          "a hand-in holds no levels; did you mean 'foothold open ASSIGNMENT --hand-in FILE'?");
    }
    if (!what.isEmpty() || own != null) {
      // A dry run, so that bad input is reported here and no window opens.
      opening.accept(new AppModel(new Worker(job -> {}, result -> {}), Pad.NONE, new Memory(null)));
    }
    Launcher.show(opening);
    return Main.FINE;
  }

  private Consumer<AppModel> opening() {
    if (what.isEmpty()) {
      return controller == null ? AppModel::resume : model -> model.openChapter(RACE_TRACK);
    }
    Book book = Book.builtIn();
    Path path = path();
    boolean isChapter =
        !Files.exists(path) && (book.find(what).isPresent() || !what.matches(".*[./\\\\].*"));
    if (isChapter) {
      Chapter chapter = book.require(what, Place.of("foothold open"));
      return model -> model.open(book, chapter, 0);
    }
    return model -> model.open(path, roles.chosen());
  }

  private Path path() {
    try {
      return Path.of(what);
    } catch (InvalidPathException notAPath) {
      throw new BadInput(
          Place.of(what),
          "this cannot be the name of a file (" + notAPath.getReason()
              + "); did you mean a chapter's number?");
    }
  }
}
