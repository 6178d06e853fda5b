package foothold.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a main class of the benchmarks in a Java of its own, against the packaged jar. */
final class NewJava {
  static final Path FOLDER = Path.of("target", "bench");

  static final Path JAR = FOLDER.resolve("foothold.jar");
  static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private NewJava() {}

  static List<String> command(List<String> options, Class<?> main) {
    List<String> command = new ArrayList<>(List.of(JAVA));
    command.addAll(options);
    command.addAll(
        List.of("-cp", JAR + File.pathSeparator + FOLDER.resolve("test-classes"), main.getName()));
    return command;
  }

  static void run(List<String> options, Class<?> main) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command(options, main)).inheritIO();
    builder
        .environment()
        .put("FOOTHOLD_HOME", Files.createTempDirectory(FOLDER, "settings").toString());

    if (builder.start().waitFor() != 0) {
      throw new IllegalStateException(main.getSimpleName() + " failed");
    }
  }
}
