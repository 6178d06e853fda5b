package foothold.app.cli;

import foothold.app.student.CompileErrors;
import foothold.app.student.ExerciseCode;
import foothold.content.files.ExerciseReader;
import foothold.content.homework.CodeMarker;
import foothold.content.homework.HandIn;
import foothold.content.homework.Result;
import foothold.engine.exercise.Exercise;
import foothold.engine.exercise.Marker;
import foothold.engine.exercise.Verdict;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Marks one hand-in's code in a Java process of its own, so that nothing it does can spoil another student's row. */
final class MarkingProcess implements CodeMarker {
  private static final String PASSED = "passed";
  private static final String HEAP = "-Xmx256m";

  private final int secondsEach;

  MarkingProcess() {
    this(30);
  }

  /** The process may take this long for each exercise. */
  MarkingProcess(int secondsEach) {
    this.secondsEach = secondsEach;
  }

  /** If one answer ends the process, those after it are marked in another. */
  @Override
  public List<Result> mark(List<Exercise> exercises, HandIn handIn) {
    List<Result> results = new ArrayList<>();
    while (results.size() < exercises.size()) {
      for (String line : run(exercises.subList(results.size(), exercises.size()), handIn)) {
        results.add(new Result(line.equals(PASSED), line.equals(PASSED) ? "" : line, ""));
      }
    }
    return results;
  }

  /** A line for each exercise that was finished, and one more if the process ended early. */
  private List<String> run(List<Exercise> exercises, HandIn handIn) {
    List<String> command = new ArrayList<>(List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        HEAP,
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:+DisplayVMOutputToStderr",
        "-cp",
        System.getProperty("java.class.path"),
        MarkingProcess.class.getName()));
    exercises.forEach(exercise -> command.add(exercise.files().get(0).toUri().toASCIIString()));
    try {
      Process child = new ProcessBuilder(command)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
      try (Writer input = child.outputWriter(StandardCharsets.UTF_8)) {
        input.write(HandIn.write("", "", List.of(), handIn.answers()));
      }
      List<String> lines = new ArrayList<>();
      try (BufferedReader output = child.inputReader(StandardCharsets.UTF_8)) {
        while (lines.size() < exercises.size()) {
          String line = lineInTime(output, child);
          if (line == null) {
            lines.add("It was stopped, because marking it took over " + secondsEach
                + " seconds or more than 256 MB.");
            break;
          }
          lines.add(line);
        }
      } finally {
        child.destroyForcibly();
      }
      return lines;
    } catch (IOException failure) {
      throw new BadInput(
          Place.of("--run-code"), "a process for marking cannot be run: " + failure.getMessage());
    }
  }

  private @Nullable String lineInTime(BufferedReader output, Process child) throws IOException {
    CompletableFuture<?> deadline = CompletableFuture.runAsync(
        child.toHandle()::destroyForcibly,
        CompletableFuture.delayedExecutor(secondsEach, TimeUnit.SECONDS));
    try {
      return output.readLine();
    } finally {
      deadline.cancel(false);
    }
  }

  /** The child. It is given the exercises' files, reads a hand-in, and prints a line for each exercise. */
  public static void main(String[] files) throws IOException {
    HandIn handIn =
        HandIn.read("the hand-in", new String(System.in.readAllBytes(), StandardCharsets.UTF_8));
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    for (String file : files) {
      Exercise exercise = ExerciseReader.read(Path.of(URI.create(file)));
      out.println(StringUtils.normalizeSpace(
          verdict(exercise, handIn.answerTo(exercise).orElseThrow().code())));
    }
  }

  private static String verdict(Exercise exercise, String code) {
    try {
      ExerciseCode compiled =
          ExerciseCode.compile(exercise.className() + ".java", code, List.of(exercise.socket()));
      return Marker.firstFailure(exercise, compiled).map(Verdict::report).orElse(PASSED);
    } catch (CompileErrors errors) {
      return errors.first().report();
    }
  }
}
