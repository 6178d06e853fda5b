package foothold.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.SystemUtils;

/** Times the window's start, from typing a command until a scene is seen to play. */
final class StartUp {
  private static final int ROUNDS = 9;
  private static final Path APPLICATION =
      Path.of("target", "release", "Foothold", "bin", "Foothold");

  private StartUp() {}

  /** The median of each way to start, in milliseconds. They take turns, so that a slow minute falls on all alike. */
  static Map<String, Double> measure() throws IOException, InterruptedException {
    Map<String, List<String>> commands = commands();
    Map<String, List<Double>> times = new TreeMap<>();
    Map<String, Double> figures = new TreeMap<>();
    Path homes = Files.createTempDirectory(NewJava.FOLDER, "starts").toAbsolutePath();
    for (String name : commands.keySet()) {
      figures.put(name + " first", time(commands.get(name), homes.resolve(name)));
    }
    for (int round = 0; round < ROUNDS; round++) {
      for (String name : commands.keySet()) {
        times
            .computeIfAbsent(name, none -> new ArrayList<>())
            .add(time(commands.get(name), homes.resolve(name)));
      }
    }
    times.forEach(
        (name, all) -> figures.put(name, all.stream().sorted().toList().get(ROUNDS / 2)));
    return figures;
  }

  private static Map<String, List<String>> commands() {
    Map<String, List<String>> commands = new TreeMap<>();
    commands.put("empty", NewJava.command(List.of(), EmptyWindow.class));
    commands.put("jar", List.of(NewJava.JAVA, "-jar", NewJava.JAR.toString()));
    commands.put(
        "maven", List.of(SystemUtils.IS_OS_WINDOWS ? "mvnw.cmd" : "./mvnw", "-q", "javafx:run"));
    if (Files.exists(APPLICATION)) {
      commands.put("application", List.of(APPLICATION.toString()));
    }
    return commands;
  }

  private static double time(List<String> command, Path home)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("FOOTHOLD_HOME", home.toString());
    builder.environment().put("FOOTHOLD_TIME_START", "yes");
    long began = System.nanoTime();
    Process process = builder.start();
    try (BufferedReader output = process.inputReader()) {
      if (output.lines().noneMatch("playing"::equals)) {
        throw new IllegalStateException(command + " opened no window");
      }
      double milliseconds = (System.nanoTime() - began) / 1e6;
      output.transferTo(Writer.nullWriter());
      process.waitFor();
      return milliseconds;
    }
  }
}
