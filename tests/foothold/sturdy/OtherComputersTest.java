package foothold.sturdy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.app.cli.Main;
import foothold.app.student.Starter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line in a Java of its own: with little memory, in another language, with no display. */
class OtherComputersTest {
  private record Ended(int status, String results, String errors) {
    String output() {
      return results + errors;
    }
  }

  @TempDir
  Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"kinematic", "servo"})
  void aMillionTilesRunInASmallHeap(String controller) throws Exception {
    String storey = (".".repeat(1000) + "\n").repeat(17) + "...##==...".repeat(100) + "\n"
        + ".".repeat(1000) + "\n" + "#".repeat(1000) + "\n";
    String map = "P" + storey.repeat(50).substring(1);
    Path scene = Files.writeString(
        folder.resolve("large.toml"), "map = '''\n" + map + "'''\ninputs = '1-600 right'");
    Ended ended = run("-Xmx256m", "trace", scene.toString(), "--hash", "--controller", controller);
    assertEquals(0, ended.status(), ended.output());
  }

  @Test
  void aMapWithMoreOutlineThanTheEngineCanHoldIsRefused() throws Exception {
    String map = "P" + (".".repeat(999) + "\n" + "##.=".repeat(250) + "\n").repeat(500);
    Path scene = Files.writeString(folder.resolve("large.toml"), "map = '''\n" + map + "'''");
    Ended ended = run("-Xmx256m", "trace", scene.toString(), "--controller", "servo");
    assertTrue(ended.status() == 2 && ended.output().contains("bare sides"), ended.output());
  }

  /** German writes 1,5, and Turkish has no plain i for the small letter of I. */
  @ParameterizedTest
  @ValueSource(strings = {"de", "tr"})
  void theLanguageChangesNothing(String language) throws Exception {
    String text = Playground.toml(new Random(1))
        .replace("right", "RIGHT")
        .replace("II", "ii")
        .replace("[tuning]", "[TUNING]")
        .replace("pivot", "PIVOT");
    String[] trace = {
      "trace",
      Files.writeString(folder.resolve("a scene.toml"), text).toString(),
      "--controller",
      "KINEMATIC",
      "--set",
      "FALL.GRAVITY=40.5"
    };
    Ended english = run("-Duser.language=en", trace);
    assertEquals(0, english.status(), english.output());
    assertEquals(english, run("-Duser.language=" + language, trace));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withNoDisplayTheWindowPointsToTheOtherCommands() throws Exception {
    Ended ended = run("-Xmx256m", "open", "3");
    // JDK 25 has warnings of its own about JavaFX.
    List<String> lines = ended
        .output()
        .lines()
        .filter(line -> !line.isEmpty() && !line.startsWith("WARNING"))
        .toList();
    assertEquals(2, ended.status());
    assertEquals(1, lines.size(), ended.output());
    assertTrue(
        lines.get(0).contains("needs a display") && lines.get(0).contains("foothold --help"),
        ended.output());
  }

  private Ended run(String javaOption, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        javaOption,
        "-XX:TieredStopAtLevel=1",
        "-cp",
        System.getProperty("java.class.path"),
        Main.class.getName()));
    command.addAll(List.of(arguments));
    Path errors = folder.resolve("errors.txt");
    ProcessBuilder builder = new ProcessBuilder(command).redirectError(errors.toFile());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
    builder.environment().put("FOOTHOLD_HOME", folder.toString());
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Ended(process.waitFor(), output, Files.readString(errors));
  }

  private String controller(String extraLine) throws IOException {
    Path file = folder.resolve("Mine.java");
    Starter.write(file);
    String code = Files.readString(file)
        .replace(
            "  @Override",
            "  static java.util.List<long[]> kept = new java.util.ArrayList<>();\n  @Override")
        .replace("    body.move(", extraLine + "\n    body.move(");
    return Files.writeString(file, code).toString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"while (dt > 0) kept.add(new long[4]);", "kept.add(new long[200_000]);"})
  void aControllerThatFillsTheMemoryGetsOneMessage(String line) throws Exception {
    Ended ended = run("-Xmx128m", "measure", "--controller", controller(line));
    assertEquals(2, ended.status(), ended.output());
    assertTrue(
        ended.output().matches(".*Mine.java.*the controller Mine ran out of memory.*\\R"),
        ended.output());
  }

  @Test
  void whatAControllerPrintsStaysOutOfTheTrace() throws Exception {
    Ended ended = run(
        "-Xmx256m",
        "trace",
        "chapters/02-jumping/apex.toml",
        "--ticks",
        "2",
        "--controller",
        controller("System.out.println(\"hello\");"));
    assertEquals(List.of("hello", "hello"), ended.errors().lines().toList());
    assertEquals(4, ended.results().lines().count());
  }
}
