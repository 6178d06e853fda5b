package foothold.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.engine.catalog.Catalog;
import foothold.engine.entity.EntityType;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Checker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DocsTest {
  @Test
  void theListOfTunablesIsUpToDate() throws IOException {
    assertUpToDate("tunables.md", Reference.tunables());
  }

  @Test
  void theListOfNamesIsUpToDate() throws IOException {
    assertUpToDate("names.md", Reference.names());
  }

  private static void assertUpToDate(String name, String wanted) throws IOException {
    Path fresh =
        Files.writeString(Files.createDirectories(Path.of("target/docs")).resolve(name), wanted);
    assertTrue(
        wanted.equals(Files.readString(Path.of("docs", name))), "copy " + fresh + " to docs/");
  }

  @Test
  void theExampleSceneDoesWhatItClaims() throws IOException {
    String toml = Files.readString(Path.of("docs/scenes.md")).split("```(toml)?", -1)[1];
    Scene scene = Played.scene(toml);
    assertEquals(2, scene.expectations().size());
    assertEquals(List.of(), Checker.failedExpectations(scene));
  }

  @Test
  void everyEntityAndItsKeysAreDescribed() throws IOException {
    List<String> lines = Files.readAllLines(Path.of("docs/scenes.md"));
    for (EntityType type : Catalog.ENTITIES) {
      String row = lines.stream()
          .filter(line -> line.startsWith("| `" + type.name() + "` |"))
          .findFirst()
          .orElse("");
      assertFalse(row.isEmpty(), type.name());
      type.keys()
          .forEach(key ->
              assertTrue(row.contains("`" + key.name() + "`"), type.name() + " " + key.name()));
    }
  }
}
