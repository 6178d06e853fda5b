package foothold.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExerciseCommandTest {
  private static final String TAKE_OFF = """
      import java.util.*;
      public class Mine implements foothold.api.TakeOff {
        public double launch(double vy, double jumpSpeed) {
          %s
          return -jumpSpeed;
        }
        static final List<long[]> KEPT = new ArrayList<>();
        static int calls;
        int deeper(int n) { return deeper(n + 1) + 1; }
      }
      """;

  @TempDir
  Path folder;

  private Run check(String line) throws IOException {
    return Run.of(
        "exercise",
        "check",
        "take-off",
        Files.writeString(folder.resolve("Mine.java"), TAKE_OFF.formatted(line)));
  }

  @Test
  void theStarterFailsAndTheSolutionPasses() {
    assertTrue(Run.of("exercise", "list")
        .fine()
        .lines()
        .anyMatch(line -> line.startsWith("jump-timing ")));
    Path starter = folder.resolve("Late.java");
    Run.of("exercise", "new", "jump-timing", starter).fine();
    Run wrong = Run.of("exercise", "check", "Jump-Timing", starter);
    assertEquals(1, wrong.status());
    assertTrue(
        wrong
            .out()
            .contains("On tick 33, the number of jumps so far was 0, and should have been 1."),
        wrong.out());
    assertTrue(Run.of("exercise", "new", "jump-timing", starter, "--solution")
        .refused()
        .contains("already there"));
    Run.of("exercise", "new", "jump-timing", folder.resolve("Right.java"), "--solution")
        .fine();
    assertEquals(
        "12 passed, 0 failed",
        Run.of("exercise", "check", "jump-timing", folder.resolve("Right.java"))
            .fine()
            .strip());
    assertTrue(Run.of("exercise", "check", "one-way", starter)
        .refused()
        .contains("implements OneWayRule"));
    assertTrue(Run.of("exercise", "check", "jump-timming", starter)
        .refused()
        .contains("did you mean 'jump-timing'"));
    assertTrue(Run.of("exercise", "new", "jump-timing", folder.resolve("JumpTiming.java"))
        .refused()
        .contains("MyJumpTiming"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "new java.io.File(\"x\").exists();|java.io.File (files)",
        "java.nio.file.Path.of(\"x\");|java.nio.file.Path.of (files)",
        "new java.net.Socket();|java.net.Socket (the network)",
        "new ProcessBuilder();|ProcessBuilder (other programs)",
        "new Thread() {};|Thread (threads)",
        "List.of(1).parallelStream();|parallelStream (threads)",
        "new ArrayList<String>() {}.parallelStream();|parallelStream (threads)",
        "getClass().getMethods();|Class.getMethods (reflection)",
        "System.nanoTime();|System.nanoTime (a clock)",
        "System.exit(0);|System.exit (a way to end the program)",
        "java.util.function.IntConsumer quit = System::exit;|System.exit",
        "Math.random();|Math.random (chance",
        "new Random();|java.util.Random (chance",
        "System.in.toString();|System.in",
        "foothold.engine.world.World world;|does not exist",
        "int x = 1|';' expected"
      })
  void whatMayNotBeUsedIsRefusedByNameBeforeAnythingRuns(String line, String message)
      throws IOException {
    String said = check("System.out.println(\"ran\"); " + line).refused();
    assertTrue(said.contains("Mine.java:4:") && said.contains(message), said);
    assertFalse(said.contains("ran\n"), said);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "while (jumpSpeed > 0) {}|4|ran for too long",
        "while (jumpSpeed > 0) try { while (true) {} } catch (Throwable t) {}|4|ran for too long",
        "try { while (jumpSpeed > 0) {} } catch (Throwable t) {}|4|ran for too long",
        "deeper(0);|9|called itself without end",
        "while (jumpSpeed > 0) KEPT.add(new long[1000]);|4|too much memory",
        "for (String s = \"x\"; jumpSpeed > 0; ) s += s;|4|too much memory",
        "KEPT.add(new long[2_000_000_000]);|4|too much memory",
        "long[][] table = new long[100_000][100_000];|4|too much memory",
        "KEPT.get(3);|4|threw IndexOutOfBoundsException",
        "jumpSpeed = 0.0 / 0;|4|returned NaN from launch"
      })
  void aRunawayOrAnExceptionIsReportedWithItsLineAndTick(String line, int number, String message)
      throws IOException {
    Run run = check(line);
    assertEquals(1, run.status(), run.err());
    assertTrue(
        run.out()
            .lines()
            .findFirst()
            .orElseThrow()
            .matches(".*Mine.java:" + number + ":.*On tick 10, your class .*" + message + ".*"),
        run.out());
  }

  @Test
  void ordinaryJavaIsAllowedAndPrintsGoToTheConsole() throws IOException {
    Run run = check(
        "record Pair(int a, String b) {} enum Way { UP } assert calls >= 0; switch (Way.UP) { case UP -> calls += 0; }"
            + " var map = new TreeMap<>(Map.of(1, new Pair(1, \"x\"))); for (var entry : map.entrySet()) System.out.print(entry.getValue());"
            + " System.out.printf(Locale.ROOT, \" %.1f%n\", Arrays.stream(new double[] {new Random(1).nextInt(1), 2}).max().orElse(0));");
    run.fine();
    assertEquals("tick 10: Pair[a=1, b=x] 2.0", run.err().strip());
  }

  @Test
  void hintsComeOneAtATime() {
    assertTrue(
        Run.of("exercise", "hint", "jump-timing").fine().startsWith("Hint 1 of 3: Replace each"));
    assertTrue(
        Run.of("exercise", "hint", "jump-timing", "3").fine().startsWith("Hint 3 of 3: When you"));
    assertEquals(2, Run.of("exercise", "hint", "jump-timing", "4").status());
  }

  @Test
  void aGapThatBeginsSmallIsSaidToGrow() {
    Path starter = folder.resolve("Falls.java");
    Run.of("exercise", "new", "swept-collision", starter).fine();
    String said = Run.of("exercise", "check", "swept-collision", starter).out();
    assertTrue(said.contains("0.0076 tiles too low, and that grew to "), said);
  }

  @Test
  void aStaticFieldCarriesNothingFromOneRunToTheNext() throws IOException {
    check("if (calls++ > 0) return 0;").fine();
  }
}
