package foothold.content.tiled;

import static foothold.content.tiled.Sketch.STAGE;
import static foothold.content.tiled.Sketch.layer;
import static foothold.content.tiled.Sketch.objects;
import static foothold.content.tiled.Sketch.properties;
import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.Played;
import foothold.api.Box;
import foothold.content.editing.Literals;
import foothold.content.files.AtomicFile;
import foothold.engine.entity.Spikes;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportHazardsTest {
  @TempDir
  Path folder;

  private static final String START = objects("Things", "<object type='player' x='15' y='50'/>");
  private static final String ROCK = "<tile id='0'>" + properties("collides=true") + "</tile>";

  private static String tiles(String second) {
    return "<tileset firstgid='1'>" + ROCK + second + "</tileset>";
  }

  private static double leastHealth(Played played) {
    return played.all("player.health").min().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({
    "'', collides=true isLethal=true, 0",
    "'', IS_DEADLY=True Solid=1, 0",
    "'', collides=true damage=10, 75",
    "Ground, hurts=yes, 75",
    "Lava, collides=true, 0",
    "'', collides=true material=lava, 0",
    "'', collides=true isLethal=false damage=0, 100"
  })
  void aSolidThatHurtsBearsThePlayerAndHurtsOnlyThere(String type, String pairs, int health) {
    Played played = Sketch.of(
            folder,
            tiles("<tile id='1' type='" + type + "'>" + properties(pairs) + "</tile>")
                + layer("World", "1,1,1,1,2,1,1,1,1,1,1,1")
                + START)
        .play(45, "1-45 right");
    assertEquals(health, leastHealth(played));
    played.assertAlways("player.health == 100 or player.x > 3.6", 0, pairs);
    played.assertAlways("player.y <= 5.001", 0, pairs);
  }

  @Test
  void aDeadlyWallAndCeilingKillAndBuriedLavaHasNoSpikes() {
    String set =
        tiles("<tile id='1'>" + properties("collides=true lethal=true") + "</tile>") + START;
    Sketch walled = Sketch.of(folder, set + layer("World", "0,2", "0", "0,0,0,0,2", "1,1,1,1,1"));
    assertEquals(100, leastHealth(walled.play(40, "")));
    assertEquals(0, leastHealth(walled.play(40, "1-40 right")));
    assertEquals(0, leastHealth(walled.play(40, "2-40 jump")));
    Sketch buried = Sketch.of(folder, set + layer("World", "1,1,1", "1,2,1"));
    assertEquals(List.of(), buried.all(Spikes.TYPE));
  }

  @Test
  void tilesThatOnlyCollideTakeTheirLayersHarmUnlessItIsAllTheGround() {
    String lava = tiles("") + START + layer("Lava", "0,0,0,1,1");
    assertEquals(
        0, leastHealth(Sketch.of(folder, lava + layer("World", "1,1,1")).play(40, "1-40 right")));
    Sketch cave = Sketch.of(folder, lava);
    assertEquals(List.of(), cave.all(Spikes.TYPE));
    assertEquals(List.of("2 Lava: property collides true"), cave.listed(Doubt.SOLID_SCENERY));
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "Things, name='spike', platform=false",
        "Things, name='SAW', Solid=0",
        "Things, gid='2', platform=false",
        "Spikes, name='', collides=false"
      })
  void sayingWhatAThingIsNotDoesNotHideAHazard(String layer, String attribute, String pairs) {
    Sketch sketch = Sketch.of(
        folder,
        "<tileset firstgid='1' objectalignment='topleft'><tile id='1' type='Spike'/></tileset>"
            + STAGE
            + objects(
                layer,
                "<object " + attribute + " x='30' y='40' width='10' height='10'>"
                    + properties(pairs) + "</object>"));
    Played played = sketch.play(40, "1-40 right");
    assertEquals(75, leastHealth(played));
    assertEquals(List.of(new Box(3, 4, 4, 5)), sketch.boxes(Spikes.TYPE));
  }

  @Test
  void onlyADenialOfCollisionUnmakesGround() {
    Sketch sketch = Sketch.of(
        folder,
        "<tileset firstgid='1'><tile id='0'>" + properties("platform=false slope=false")
            + "</tile><tile id='1'>" + properties("collides=false") + "</tile><tile id='2'>"
            + properties("slope=true") + "</tile></tileset>" + layer("Ground", "1,2,3,4"));
    assertEquals("#.##........", sketch.rows().get(5));
  }

  @Test
  void anEnemyThatDoesDamageIsStillAnEnemy() {
    String harm = "x='90' y='50'>" + properties("damage=5") + "</object>";
    Sketch sketch = Sketch.of(
        folder,
        STAGE
            + objects("Enemies", "<object name='robot' " + harm)
            + objects("Things", "<object name='slime' " + harm));
    assertEquals(
        List.of("walker", "walker"),
        sketch.level().entities().stream().map(entity -> entity.type().name()).toList());
  }

  @Test
  void spikesPointAsTheirTileIsFlipped() {
    Sketch sketch = Sketch.of(
        folder, STAGE + layer("Spikes", "1,0,1073741825,0,536870913,0,2684354561", "0", "0"));
    assertEquals(
        List.of("[0, -1]", "[0, 1]", "[-1, 0]", "[1, 0]"),
        sketch.all(Spikes.TYPE).stream()
            .map(spikes -> Literals.pair(spikes.get(Spikes.DIRECTION)))
            .toList());
  }

  @Test
  void theTilePropertiesOfOldJsonAreRead() {
    Path map = folder.resolve("old.json");
    AtomicFile.writeMakingFolder(
        map,
        ("{'orientation': 'orthogonal', 'width': 2, 'height': 2, 'tilewidth': 8, 'tileheight': 8,"
                + "'tilesets': [{'firstgid': 1, 'tiles': {'0': {'type': 'wall'}}, 'tileproperties': {'1': {'collides': true, 'lethal': true}}}],"
                + "'layers': [{'type': 'tilelayer', 'width': 2, 'height': 2, 'data': [0, 0, 1, 2]}]}")
            .replace('\'', '"'));
    Sketch sketch = new Sketch(Import.of(map, Map.of()));
    assertEquals("##", sketch.rows().get(1));
    assertEquals(List.of(new Box(1, 0.75, 2, 1)), sketch.boxes(Spikes.TYPE));
  }
}
