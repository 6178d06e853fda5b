package foothold.technique;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The techniques can be taken out of Foothold, and fit the page that shows them. */
class TextbookTest {
  private static final int MOST_COLUMNS = 80;

  private static List<Path> sources(String name) throws IOException {
    try (Stream<Path> all = Files.walk(Path.of("src/foothold", name))) {
      return all.filter(file -> file.toString().endsWith(".java")).toList();
    }
  }

  @Test
  void theyCompileWithOnlyTheJdkAndTheApi(@TempDir Path empty) throws IOException {
    // The api's package-info has only an annotation for the null checker.
    Stream<String> files = Stream.concat(sources("api").stream(), sources("technique").stream())
        .map(Path::toString)
        .filter(file -> !file.endsWith("package-info.java"));
    Stream<String> options = Stream.of(
        "-cp",
        empty.toString(),
        "-d",
        empty.toString(),
        "-encoding",
        "UTF-8",
        "--limit-modules",
        "java.base");
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    int status = ToolProvider.getSystemJavaCompiler()
        .run(null, said, said, Stream.concat(options, files).toArray(String[]::new));
    assertEquals(0, status, said.toString(StandardCharsets.UTF_8));
  }

  @Test
  void noLineIsTooLongForThePage() throws IOException {
    for (Path file : sources("technique")) {
      assertEquals(
          List.of(),
          Files.readAllLines(file).stream()
              .filter(line -> line.length() > MOST_COLUMNS)
              .toList(),
          file.toString());
    }
  }
}
