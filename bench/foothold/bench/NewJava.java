package foothold.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Runs a main class of the benchmarks in a Java of its own, against the packaged jar. */
final class NewJava {
  static final Path FOLDER = Path.of("target", "bench");

  private static final Path BENCHMARKS = benchmarks();

  private NewJava() {}

  /** A class-data archive can only be made from jars. */
  private static Path benchmarks() {
    Path jar = FOLDER.resolve("benchmarks.jar");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(
            System.out,
            System.err,
            "--create",
            "--file",
            jar.toString(),
            "-C",
            FOLDER.resolve("test-classes").toString(),
            "foothold");
    return jar;
  }

  /** Returns how many milliseconds it took. */
  static double run(List<String> options, Class<?> main, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(
        List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(options);
    command.addAll(List.of(
        "-cp", FOLDER.resolve("foothold.jar") + File.pathSeparator + BENCHMARKS, main.getName()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
    builder
        .environment()
        .put("FOOTHOLD_HOME", Files.createTempDirectory(FOLDER, "settings").toString());
    long began = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IllegalStateException(main.getSimpleName() + " failed");
    }
    return (System.nanoTime() - began) / 1e6;
  }
}
