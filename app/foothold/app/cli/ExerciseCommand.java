package foothold.app.cli;

import foothold.app.student.ExerciseCode;
import foothold.content.files.AtomicFile;
import foothold.content.files.ExerciseReader;
import foothold.content.files.Exercises;
import foothold.content.files.JavaText;
import foothold.engine.exercise.Check;
import foothold.engine.exercise.Exercise;
import foothold.engine.exercise.Marker;
import foothold.engine.exercise.Verdict;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.simulation.Replay;
import foothold.engine.trace.Trace;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "exercise",
    description = "Lists the exercises, starts one, gives a hint, or checks your answer.",
    subcommands = {
      ExerciseCommand.ListAll.class,
      ExerciseCommand.New.class,
      ExerciseCommand.Hint.class,
      ExerciseCommand.Mark.class
    })
final class ExerciseCommand {
  /** The two words that follow {@code new} and {@code check}. */
  static final class Named {
    @Parameters(
        index = "0",
        paramLabel = "ID",
        description = "A built-in exercise, or the file of another.")
    private String id = "";

    @Parameters(index = "1", paramLabel = "FILE", description = "Your Java file.")
    private Path file = Path.of("");

    Exercise exercise() {
      return Exercises.named(id, Place.of("foothold exercise"));
    }
  }

  @Command(name = "list", description = "Prints each exercise's id, interface and title.")
  static final class ListAll implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Override
    public Integer call() {
      for (String id : Exercises.ids()) {
        Exercise exercise = ExerciseReader.read(Exercises.fileOf(id));
        spec.commandLine()
            .getOut()
            .printf("%-16s %-18s %s%n", id, exercise.socket().name(), exercise.title());
      }
      return Main.FINE;
    }
  }

  @Command(name = "new", description = "Writes an exercise's starter, and prints its task.")
  static final class New implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Mixin
    private Named named = new Named();

    @Option(names = "--solution", description = "Writes the answer in place of the starter.")
    private boolean solution;

    @Override
    public Integer call() {
      Exercise exercise = named.exercise();
      String name = JavaText.classNameFor(named.file, exercise.className());
      String source = solution ? exercise.solution() : exercise.starter();
      if (source.isEmpty()) {
        throw new BadInput(
            Place.of(named.id),
            "this exercise comes without its solution; did you mean to leave out --solution?");
      } else if (JavaText.wouldClash(source, name)) {
        throw new BadInput(
            Place.of(named.file.toString()),
            name + " is a type that your class has to use; did you mean " + exercise.className()
                + ".java?");
      } else if (Files.exists(named.file)) {
        throw new BadInput(
            Place.of(named.file.toString()),
            "this file is already there; did you mean another name?");
      }
      AtomicFile.write(named.file, JavaText.asOwn(source, name));
      spec.commandLine()
          .getOut()
          .printf(
              "%s%n%n%s%n%nTo check your answer, run: foothold exercise check %s %s%n",
              exercise.title(), exercise.task().strip(), named.id, named.file);
      return Main.FINE;
    }
  }

  @Command(name = "hint", description = "Prints one of an exercise's hints.")
  static final class Hint implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(
        index = "0",
        paramLabel = "ID",
        description = "A built-in exercise, or the file of another.")
    private String id = "";

    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "N",
        description = "Which hint. Default: 1.")
    private int number = 1;

    @Override
    public Integer call() {
      Place place = Place.of("foothold exercise hint");
      List<String> hints = Exercises.named(id, place).hints();
      if (number < 1 || number > hints.size()) {
        throw new BadInput(
            place, "there is no hint " + number + "; this exercise has " + hints.size());
      }
      spec.commandLine()
          .getOut()
          .println("Hint " + number + " of " + hints.size() + ": " + hints.get(number - 1));
      return Main.FINE;
    }
  }

  @Command(
      name = "check",
      description = "Compiles your answer, and marks it by playing the exercise's scenes.")
  static final class Mark implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Mixin
    private Named named = new Named();

    @Override
    public Integer call() {
      Exercise exercise = named.exercise();
      ExerciseCode code = ExerciseCode.read(named.file, List.of(exercise.socket()));
      List<Verdict> verdicts = Marker.mark(exercise, code);
      List<Verdict> failed =
          verdicts.stream().filter(verdict -> !verdict.passed()).toList();
      Check shown = (failed.isEmpty() ? verdicts : failed).get(0).check();
      Replay replay = new Replay(
          shown.scene(), shown.lane().running(List.of(code)), shown.scene().take(), Trace.OFF);
      replay.playTo(shown.scene().take(), shown.scene().ticks());
      replay
          .console()
          .lines()
          .forEach(line ->
              spec.commandLine().getErr().println("tick " + line.tick() + ": " + line.text()));
      PrintWriter out = spec.commandLine().getOut();
      failed.forEach(verdict -> out.println(verdict.report()));
      out.println((verdicts.size() - failed.size()) + " passed, " + failed.size() + " failed");
      return failed.isEmpty() ? Main.FINE : Main.FAILED;
    }
  }
}
