package foothold.content.tiled;

import static foothold.content.tiled.Sketch.STAGE;
import static foothold.content.tiled.Sketch.objects;
import static foothold.content.tiled.Sketch.properties;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.entity.Platform;
import foothold.engine.entity.SolidEntity;
import foothold.engine.entity.Spikes;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportRoutesTest {
  @TempDir
  Path folder;

  private static final String RIDER = "<object type='player' x='20' y='40'/>";

  private static String platform(String attributes, String pairs) {
    return "<object " + attributes + " x='10' y='40' width='20' height='5'>" + properties(pairs)
        + "</object>";
  }

  private static void assertCarried(Played played, int tick, double x, double y) {
    assertEquals(x, played.feet(tick).x(), 0.1);
    assertEquals(y, played.feet(tick).y(), 0.1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"TilePath=0,-2;4,0; MoveSpeedX=4", "tile_path=0,-2;+4.0,0 SPEED=4"})
  void aPlatformCarriesThePlayerAlongItsStepsAndBack(String pairs) {
    Played played = Sketch.of(
            folder, objects("Things", RIDER + platform("type='IcePlatform'", pairs)))
        .play(180, "");
    assertCarried(played, 30, 2, 2);
    assertCarried(played, 90, 6, 2);
    assertCarried(played, 180, 2, 4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "type='platform'|path=7|<object id='7' x='20' y='40'><polyline points='0,0 60,0'/></object>",
        "type='platform'|Route=7|<object id='7' x='80' y='40'><polyline points='0,0 -60,0'/></object>",
        "type='MovingPlatform'|target=B|<object name='B' x='80' y='42.5'/>",
        "type='platform'|\"\"|<object name='platform route' x='10' y='40' width='80' height='10'/>",
        "name='moving platform'|\"\"|<object type='PLATFORM_PATH' x='10' y='40' width='80' height='10'/>"
      })
  void aPlatformFollowsARouteThatIsNoBridge(String attributes, String pairs, String route) {
    Sketch sketch = Sketch.of(
        folder, objects("Things", RIDER + route + platform(attributes, pairs + " speed=30")));
    assertCarried(sketch.play(120, ""), 120, 8, 4);
    assertEquals(1, sketch.level().entities().size());
    assertEquals("............", sketch.rows().get(4));
    assertEquals(1, sketch.listed(Doubt.PAIRED_ROUTE).size());
  }

  @Test
  void aRouteAloneGetsAPlatformUnlessTheUserSaysItIsABridge() {
    String map = objects(
        "Things",
        RIDER + "<object name='boat' x='10' y='40' width='80' height='10'>"
            + properties("platform=true speed=30") + "</object>");
    Sketch sketch = Sketch.of(folder, map);
    assertCarried(sketch.play(120, ""), 120, 8, 4);
    assertEquals("............", sketch.rows().get(4));
    assertEquals(
        List.of("1 Things: property platform true"), sketch.listed(Doubt.INVENTED_PLATFORM));
    assertEquals(
        ".########...",
        Sketch.of(folder, 10, map, Map.of("Things: property platform true", Role.SOLID))
            .rows()
            .get(4));
  }

  @Test
  void anUprightRouteIsALiftAndALedgeAtItsEndStays() {
    Sketch sketch = Sketch.of(
        folder,
        STAGE
            + objects(
                "Things",
                "<object name='platform path' x='50' y='10' width='10' height='40'/>"
                    + "<object type='platform' x='60' y='10' width='20' height='10'/>"));
    assertEquals(List.of(new Box(4.5, 1, 6.5, 1.5)), sketch.boxes(Platform.TYPE));
    assertEquals(
        List.of(new Vector2(4.5, 4.5)), sketch.all(Platform.TYPE).get(0).get(Platform.PATH));
    assertEquals("......##....", sketch.rows().get(1));
  }

  @Test
  void aFootpathAndABeltAreGround() {
    Sketch sketch = Sketch.of(
        folder,
        objects(
            "Collision",
            "<object name='path' y='50' width='60' height='10'/>"
                + "<object type='conveyor platform' x='60' y='50' width='60' height='10'>"
                + properties("speed=20") + "</object>"));
    assertEquals("############", sketch.rows().get(5));
  }

  @Test
  void whatCannotMoveHereIsReported() {
    Sketch sketch = Sketch.of(
        folder,
        STAGE
            + objects(
                "Things",
                "\n" + platform("type='platform'", "TilePath=up")
                    + "<object name='saw' x='40' y='10' width='60' height='2'>"
                    + properties("platform=false speed=50") + "</object>"
                    + "<object name='enemy path' x='50' y='45'><polyline points='0,0 30,0'/></object>"));
    assertEquals(List.of(new Box(1, 4, 3, 4.5)), sketch.boxes(SolidEntity.TYPE));
    assertEquals(List.of("1 Things: type platform"), sketch.listed(Doubt.STANDS_STILL));
    String warning = sketch.result().warnings().get(0);
    assertTrue(
        warning.matches(".*level.map:3:\\d+: TilePath = 'up' is not a list of steps.*"), warning);
    assertEquals(List.of(new Box(6.5, 0.6, 7.5, 1.6)), sketch.boxes(Spikes.TYPE));
    assertEquals(List.of("1 Things: name saw"), sketch.listed(Doubt.HAZARD_ON_A_ROUTE));
    assertEquals(List.of("1 Things: name enemy path"), sketch.listed(Loss.ROUTE));
  }
}
