package foothold.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnControllerTest {
  private static final String SCENE = "chapters/02-jumping/apex.toml";

  @TempDir
  Path folder;

  private Path starter(String from, String to) throws IOException {
    Path file = folder.resolve("Mine.java");
    Run.of("new", "--controller", file).fine();
    return Files.writeString(file, Files.readString(file).replace(from, to));
  }

  private static JsonNode measured(Object file) throws IOException {
    return new ObjectMapper()
        .readTree(Run.of("measure", "--json", "--preset", "plain", "--controller", file)
            .fine());
  }

  @Test
  void theStarterHasTheTwoFaultsThatItOwnsUpTo() throws IOException {
    JsonNode cards = measured(starter("", ""));
    assertEquals(5, cards.size());
    assertEquals(2.125, cards.at("/Mine/jump_height").asDouble());
    assertEquals(0, cards.at("/Mine/platform_carry").asDouble(), 0.1);
  }

  @Test
  void theKeptExampleStillCompilesAndRuns() throws IOException {
    JsonNode cards = measured("tests/examples/KeptExample.java");
    assertEquals(2.25, cards.at("/KeptExample/jump_height").asDouble());
    assertEquals(1, cards.at("/KeptExample/platform_carry").asDouble(), 0.02);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "vx = 0;|vx = 0|Mine.java:22:.*';' expected",
        "import foothold.api.Wish;|import foothold.engine.world.World;|Mine.java:4:.*does not exist",
        "speed = wish.launch().orElse(speed);|speed = wish.launch().getAsDouble();|Mine.java:32:.*NoSuchElementException",
        "return new Vector2(vx, vy);|return new Vector2(vx, 0.0 / 0);|NaN",
        "return new Vector2(vx, vy);|return step(velocity, wish, body, dt);|StackOverflow",
        "return new Vector2(vx, vy);|System.exit(0); return null;|Mine.java:27:.*controller Mine tried to end the program",
        "return new Vector2(vx, vy);|try { java.util.stream.IntStream.of(0).forEach(Runtime.getRuntime()::halt); } catch (Throwable t) { } return velocity;|tried to end the program",
        "return new Vector2(vx, vy);|return new Vector2(vx, new long[Integer.MAX_VALUE].length);|Mine.java:27:.*ran out of memory"
      })
  void mistakesAreReportedWhereTheyAre(String from, String to, String message) throws IOException {
    String said = Run.of("trace", SCENE, "--controller", starter(from, to)).refused();
    assertTrue(said.matches("(?s).*" + message + ".*"), said);
  }

  @Test
  void aSceneCannotNameCode() throws IOException {
    starter("", "");
    Path scene =
        Files.writeString(folder.resolve("scene.toml"), "controller = 'Mine.java'\nmap = 'P'");
    assertTrue(Run.of("trace", scene).refused().contains("unknown controller"));
  }

  @Test
  void anEndlessLoopIsStoppedAtItsLine() throws IOException, InterruptedException {
    Path file = starter("return new Vector2(vx, vy);", "while (true) {}");
    String said = Run.of("check", "chapters/02-jumping", "--controller", file).refused();
    assertTrue(said.matches(".*Mine.java:27:.*took over 3 seconds.*\\R"), said);
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().equals("own controller")) {
        thread.join(200);
      }
      assertTrue(Stream.of(thread.getStackTrace())
          .noneMatch(frame -> frame.getClassName().equals("Mine")));
    }
  }
}
