package foothold.content.tiled;

import static foothold.content.tiled.Sketch.layer;
import static foothold.content.tiled.Sketch.objects;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.api.Vector2;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportStartTest {
  @TempDir
  Path folder;

  private static final String FLOOR = layer("Ground", "1,1,1,1,1,1,1,1,1,1,1,1");

  private static String mark(String attributes, int x) {
    return "<object " + attributes + " x='" + x + "' y='50'/>";
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "name='player start', type='spawn' name='potions'",
        "type='Spawn' name='HERO', type='Spawn' name='chest'",
        "type='SpawnPoint', type='ITEM_SPAWNER'",
        "name='spawn', name='goblinSpawn'",
        "name='Start', type='spawn'",
        "name='Player 1', name='Player 2'"
      })
  void theLikelierMarkWinsInEitherOrderAndTheReportSaysSo(String start, String other) {
    for (String marks :
        List.of(mark(start, 35) + mark(other, 95), mark(other, 95) + mark(start, 35))) {
      Sketch sketch = Sketch.of(folder, FLOOR + objects("Things", marks));
      assertEquals(new Vector2(3.5, 5), sketch.level().start());
      assertTrue(sketch
          .result()
          .report()
          .doubtful()
          .get(0)
          .why()
          .startsWith("2 marks could be the start"));
      assertEquals(1, sketch.listed(Loss.START).size());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"type='spawn' name='potions'", "type='spawn' name='slime'"})
  void aSpawnerOfOtherThingsIsNotTheStartEvenAlone(String spawner) {
    Sketch sketch = Sketch.of(folder, FLOOR + objects("Things", mark(spawner, 95)));
    assertEquals(new Vector2(0.5, 5), sketch.level().start());
  }

  @Test
  void theUsersLatestChoiceIsTheStart() {
    String map = FLOOR
        + objects(
            "Things",
            mark("id='1' name='start'", 15)
                + mark("id='2' name='start'", 55)
                + mark("id='3' name='start'", 95));
    Map<String, Role> chosen = new LinkedHashMap<>();
    chosen.put("Things: name start, object 2", Role.START);
    assertEquals(5.5, Sketch.of(folder, 10, map, chosen).level().start().x());
    chosen.put("Things: name start, object 3", Role.START);
    Sketch sketch = Sketch.of(folder, 10, map, chosen);
    assertEquals(9.5, sketch.level().start().x());
    assertEquals(List.of(), sketch.result().warnings());
  }
}
