package foothold.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import foothold.content.tiled.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
  private Path map;

  @BeforeEach
  void writeAMap(@TempDir Path folder) throws IOException {
    map = Files.writeString(folder.resolve("doors.tmx"), """
        <map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">
         <objectgroup name="Things">
          <object type="solid" y="16" width="32" height="8"/>
          <object type="Door" x="16"/>
          <object type="Door" x="24"/>
         </objectgroup>
        </map>""");
  }

  @Test
  void theReportBeginsWithWhatWasDroppedOrIsDoubtful() {
    assertEquals(
        List.of(
            map + ": 2 tiles or objects were dropped, and there is 1 doubt.",
            "",
            "Dropped",
            "  Foothold has no role for these names.",
            "      2  Things: type Door",
            "",
            "Doubtful",
            "  No start is marked, so the player starts at [0.5, 2], where it is safe.",
            "",
            "The map is 4 by 3, with 0 tiles and 3 objects:"),
        Run.of("import", map).fine().lines().limit(10).toList());
  }

  @Test
  void soDoesItsJson() throws IOException {
    JsonNode report =
        new ObjectMapper().readTree(Run.of("import", map, "--json").fine());
    assertEquals(
        List.of("dropped", "doubtful", "width", "height", "tiles", "objects", "layers", "warnings"),
        report.properties().stream().map(Map.Entry::getKey).toList());
    assertEquals(2, report.at("/dropped/0/count").asInt());
    assertEquals("Things: type Door", report.at("/dropped/0/parts/0/name").asText());
    assertTrue(report.at("/doubtful/0/why").asText().startsWith("No start is marked"));
  }

  @Test
  void everyRoleIsInTheHelpAndTheDocsAndGivesASceneThatRuns() throws IOException {
    String help = Run.of("import", "--help").out().replaceAll("-\\s+", "-");
    String docs = Files.readString(Path.of("docs/levels.md"));
    Path scene = map.resolveSibling("doors.toml");
    for (Role role : Role.values()) {
      assertTrue(help.contains(role.word()) && docs.contains("`" + role.word() + "`"), role.word());
      Run.of("import", map, "--as", "Things: type solid=" + role.word(), "-o", scene)
          .fine();
      Run.of("trace", scene).fine();
    }
  }
}
