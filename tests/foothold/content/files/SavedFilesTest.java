package foothold.content.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.engine.problem.BadInput;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Fingerprint;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A scene gives the same run however an editor saved it. */
class SavedFilesTest {
  private static final String CLEAN = """
      title = "Café"
      map = '''
      ......
      .P..O.
      ######
      '''
      inputs = '''
      1-30 right
      10-20 jump
      '''
      [tuning]
      jump.speed = 12
      """;

  @TempDir
  Path folder;

  static Stream<byte[]> spellings() {
    return Stream.of(
        ("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_8),
        CLEAN.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8),
        CLEAN.getBytes(StandardCharsets.UTF_16),
        ("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_16LE),
        CLEAN.getBytes(Charset.forName("windows-1252")),
        CLEAN.indent(4).getBytes(StandardCharsets.UTF_8),
        CLEAN.indent(1).replace(' ', '\t').getBytes(StandardCharsets.UTF_8),
        CLEAN.replace("\n", "  \n").getBytes(StandardCharsets.UTF_8),
        CLEAN
            .replace("jump", "JUMP")
            .replace("map", "Map")
            .replace(".P..O", ".p..o")
            .getBytes(StandardCharsets.UTF_8),
        CLEAN.replace("jump.speed = 12", "\"jump.speed\" = 12.0").getBytes(StandardCharsets.UTF_8));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void itRunsAsTheCleanOneDoes(byte[] bytes) throws IOException {
    Scene scene = SceneReader.read(Files.write(folder.resolve("a scene.toml"), bytes));
    assertEquals("Café", scene.title());
    assertEquals(
        Fingerprint.of(Played.of(CLEAN).rows()), Fingerprint.of(Played.of(scene).rows()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"÷", "é", "a ü", "Größe – “so”", "€"})
  void oneUnusualLetterIsEnoughToTellTheEncoding(String text) {
    for (String encoding : List.of("UTF-8", "UTF-16", "windows-1252")) {
      assertEquals(text, TextFile.text("a", text.getBytes(Charset.forName(encoding))), encoding);
    }
  }

  @Test
  void utf16WithoutItsMarkIsNamed() {
    byte[] bytes = CLEAN.getBytes(StandardCharsets.UTF_16LE);
    String said =
        assertThrows(BadInput.class, () -> TextFile.text("a.toml", bytes)).report();
    assertTrue(said.matches("a.toml:1:2: .*UTF-16 without a byte-order mark.*"), said);
  }
}
