package foothold.content.tiled;

import static foothold.content.tiled.Sketch.STAGE;
import static foothold.content.tiled.Sketch.layer;
import static foothold.content.tiled.Sketch.objects;
import static foothold.content.tiled.Sketch.properties;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.api.Box;
import foothold.engine.entity.Spikes;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportShapesTest {
  @TempDir
  Path folder;

  private static String slope(int id, String pairs) {
    return "<tile id='" + id + "' type='Slope'>" + properties(pairs) + "</tile>";
  }

  @ParameterizedTest
  @CsvSource({"16, LeftTop, RightTop", "70, left_top, RIGHT_TOP", "8, heightLeft, heightRight"})
  void aHillOfSlopesGivenByHeightsIsWalkedOver(int cell, String left, String right) {
    String set = "<tileset firstgid='1'>" + slope(1, left + "=0 " + right + "=" + cell / 2)
        + slope(2, left + "=" + cell / 2 + " " + right + "=" + cell) + "</tileset>";
    // The way down is the same two tiles, flipped.
    Sketch hill = Sketch.of(
        folder,
        cell,
        set + layer("Ground", "0,0,2,3,1,2147483651,2147483650", "1,1,1,1,1,1,1,1,1,1,1,1"),
        Map.of());
    Played played = hill.play(75, "1-75 right");
    played.assertAlways("player.grounded", 1, "on the hill");
    played.assertAlways(
        "player.x < 2.5 or player.x > 3 or (player.y > 4.2 and player.y < 4.8)", 0, "halfway up");
    assertEquals(4, played.all("player.y").min().orElseThrow(), 0.01);
    assertTrue(played.last("player.x") > 8);
    assertEquals(List.of(), hill.listed(Doubt.SQUARE_SLOPE));
  }

  @Test
  void aWholeSlopeIsAGlyphAndOneWithNoUsableHeightsIsReported() {
    Sketch sketch = Sketch.of(
        folder,
        "<tileset firstgid='1'>" + slope(0, "RightTop=10") + slope(1, "") + "\n"
            + slope(2, "LeftTop=high") + "</tileset>" + layer("Ground", "1,2147483649,2,3"));
    assertEquals("/\\##........", sketch.rows().get(5));
    assertEquals(List.of("2 Ground: type Slope"), sketch.listed(Doubt.SQUARE_SLOPE));
    String warning = sketch.result().warnings().get(0);
    assertTrue(
        warning.matches(".*level.map:3:\\d+: LeftTop = 'high' is not a height from 0 to 10 .*"),
        warning);
  }

  /** The tile is 40 by 20 pixels, in the cell whose corners are (2, 3) and (3, 4). */
  @ParameterizedTest
  @CsvSource({
    "tile, stretch, 0, 1, 2, 2, 6, 4",
    "tile, stretch, 0, 536870913, 2, 0, 4, 4",
    "grid, stretch, 0, 1, 2, 3, 3, 4",
    "grid, stretch, 10, 1, 2.25, 3.5, 3.25, 4.5",
    "grid, preserve-aspect-fit, 0, 1, 2, 3.25, 3, 3.75",
    "grid, preserve-aspect-fit, 0, 536870913, 2.25, 3, 2.75, 4",
    "Grid, Preserve-Aspect-Fit, 10, 2147483649, 2.25, 3.5, 3.25, 4"
  })
  void aTileIsWhereTiledDrawsIt(
      String size,
      String fill,
      int offset,
      String gid,
      double left,
      double top,
      double right,
      double bottom) {
    Sketch sketch = Sketch.of(
        folder,
        "<tileset firstgid='1' tilewidth='40' tileheight='20' tilerendersize='" + size
            + "' fillmode='" + fill
            + "'><tileoffset x='" + offset + "' y='" + offset + "'/></tileset>" + STAGE
            + layer("Spikes", "0,0," + gid, "0", "0"));
    assertEquals(List.of(new Box(left, top, right, bottom)), sketch.boxes(Spikes.TYPE));
  }

  /** The tile is 10 pixels square and offset 5 down, and the object is at (4, 3). */
  @ParameterizedTest
  @CsvSource({
    "unspecified, stretch, 20, 20, 4, 2, 6, 4",
    "unspecified, stretch, 0, 0, 4, 2.5, 5, 3.5",
    "unspecified, stretch, 30, 0, 4, 2.5, 7, 3.5",
    "center, stretch, 20, 20, 3, 3, 5, 5",
    "topright, stretch, 20, 10, 2, 3.5, 4, 4.5",
    "bottomleft, preserve-aspect-fit, 40, 20, 5, 2, 7, 4"
  })
  void aTileObjectIsWhereTiledDrawsIt(
      String alignment,
      String fill,
      int width,
      int height,
      double left,
      double top,
      double right,
      double bottom) {
    Sketch sketch = Sketch.of(
        folder,
        "<tileset firstgid='1' tilerendersize='grid' objectalignment='" + alignment + "' fillmode='"
            + fill
            + "'><tileoffset x='0' y='5'/></tileset>" + STAGE
            + objects(
                "Spikes",
                "<object gid='1' x='40' y='30' width='" + width + "' height='" + height + "'/>"));
    assertEquals(List.of(new Box(left, top, right, bottom)), sketch.boxes(Spikes.TYPE));
  }

  @Test
  void aHazardKeepsEveryShapeOfItsTile() {
    Sketch sketch = Sketch.of(
        folder,
        "<tileset firstgid='1'><tile id='0' type='spike'><objectgroup><object y='5' width='2' height='5'/>"
            + "<object x='6' width='4' height='10'/></objectgroup></tile></tileset>" + STAGE
            + layer("Things", "0,0,0,2147483649", "0"));
    assertEquals(
        List.of(new Box(3.8, 4.5, 4, 5), new Box(3, 4, 3.4, 5)), sketch.boxes(Spikes.TYPE));
  }
}
