package foothold.content.tiled;

import static foothold.content.tiled.Sketch.STAGE;
import static foothold.content.tiled.Sketch.layer;
import static foothold.content.tiled.Sketch.objects;
import static foothold.content.tiled.Sketch.properties;
import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.Played;
import foothold.api.Box;
import foothold.engine.entity.Breakable;
import foothold.engine.entity.Checkpoint;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportFindingsTest {
  @TempDir
  Path folder;

  private static String thing(String name, int x, int y) {
    return "<object name='" + name + "' x='" + x + "' y='" + y + "' width='10' height='10'/>";
  }

  @Test
  void goldIsTakenABreakableBreaksAndAFlagEndsTheLevel() {
    Sketch sketch = Sketch.of(
        folder,
        STAGE
            + objects(
                "Things",
                thing("Breakable", 10, 20)
                    + thing("gold", 40, 40)
                    + thing("checkpoint", 60, 40)
                    + thing("FLAG", 90, 40)));
    assertEquals(List.of(new Box(1, 2, 2, 3)), sketch.boxes(Breakable.TYPE));
    assertEquals(List.of(new Box(6, 4, 7, 5)), sketch.boxes(Checkpoint.TYPE));
    Played played = sketch.play(180, "2-20 jump\n60-180 right");
    assertEquals(1, played.last("player.coins"));
    assertEquals(1, played.last("player.finished"));
    assertEquals(
        List.of("1 Things: name gold", "1 Things: name FLAG"), sketch.listed(Doubt.VAGUE_WORD));
  }

  @Test
  void namedThingsComeBeforeHundredsThatNothingMarks() {
    String map = STAGE
        + objects("Scenery", thing("bush", 0, 0))
        + objects(
            "Things",
            thing("", 0, 0).repeat(300) + thing("key", 0, 0) + thing("Door 1", 0, 0)
                + thing("Door 2", 10, 0) + "<object><text/></object>");
    Sketch sketch = Sketch.of(folder, map);
    assertEquals(
        List.of(Loss.UNKNOWN.sentence, Loss.TEXT.sentence, Loss.UNMARKED.sentence),
        sketch.result().report().dropped().stream().map(Finding::why).toList());
    assertEquals(List.of("2 Things: name Door", "1 Things: name key"), sketch.listed(Loss.UNKNOWN));
    assertEquals(
        "304 tiles or objects were dropped, and nothing is in doubt.",
        sketch.result().report().headline());

    Sketch doors = Sketch.of(folder, 10, map, Map.of("things: name door", Role.SOLID));
    assertEquals("##..........", doors.rows().get(0));
    assertEquals(List.of("1 Things: name key"), doors.listed(Loss.UNKNOWN));
    assertEquals(
        1,
        Sketch.of(folder, 10, map, Map.of("Things", Role.IGNORED))
            .result()
            .report()
            .dropped()
            .size());
  }

  @Test
  void aLongListIsAddedUp() {
    String things = IntStream.range(0, 20)
        .mapToObj(index -> thing("thing " + (char) ('a' + index), 0, 0).repeat(2))
        .collect(Collectors.joining());
    List<Finding.Part> shown = Sketch.of(folder, STAGE + objects("Things", things))
        .result()
        .report()
        .dropped()
        .get(0)
        .summary();
    assertEquals(
        List.of(new Finding.Part("others, under 9 more names", 18)),
        shown.subList(11, shown.size()));
  }

  @Test
  void groundThatSaysMoreThanIsUnderstoodIsInDoubt() {
    Sketch sketch = Sketch.of(
        folder,
        "<tileset firstgid='1'><tile id='0' type='Magma'>"
            + properties("collides=true isHot=true isWet=false") + "</tile></tileset>"
            + layer("World", "1,1,1") + layer("Background", "1")
            + objects("Platforms", "<object x='50' y='20'/>"));
    assertEquals(List.of("4 type Magma", "4 property isHot"), sketch.listed(Doubt.UNREAD));
    assertEquals(
        List.of("1 Background: property collides true"), sketch.listed(Doubt.SOLID_SCENERY));
    assertEquals(List.of("1 Platforms"), sketch.listed(Loss.POINT));
  }

  @Test
  void whatTheLevelHasNoRoomForIsCounted() {
    String lava = "<object type='solid' name='lava' x='50' y='20' width='10' height='10'/>";
    Sketch sketch =
        Sketch.of(folder, STAGE + objects("Things", lava + thing("coin", 91, 1).repeat(4003)));
    assertEquals(
        List.of("4 spikes on the sides of harmful solids", "3 Things: name coin"),
        sketch.listed(Loss.FULL));
  }
}
