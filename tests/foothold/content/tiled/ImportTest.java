package foothold.content.tiled;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.content.files.AtomicFile;
import foothold.content.files.SceneReader;
import foothold.engine.entity.Key;
import foothold.engine.entity.Placement;
import foothold.engine.entity.Spikes;
import foothold.engine.problem.BadInput;
import foothold.engine.scene.Level;
import foothold.engine.scene.Patch;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest {
  private static final int[] CELLS = {0, 0, 1, 1, 1, 0x8000_0001};
  private static final List<String> ROWS = List.of("..#", "###");
  private static final String FLOOR =
      "<layer name='Ground' width='3' height='2'><data encoding='csv'>0,0,1,1,1,1</data></layer>";

  @TempDir
  Path folder;

  private Path file(String name, String text) {
    AtomicFile.writeMakingFolder(folder.resolve(name), text);
    return folder.resolve(name);
  }

  private static String xml(String inside) {
    return "<map orientation='orthogonal' width='3' height='2' tilewidth='10' tileheight='10'>"
        + inside + "</map>";
  }

  private static String json(String layers) {
    return "{'orientation': 'orthogonal', 'width': 3, 'height': 2, 'tilewidth': 10, 'tileheight': 10, 'layers': [%s]}"
        .formatted(layers)
        .replace('\'', '"');
  }

  /** The name gives no hint of the format. */
  private Import read(String text) {
    return Import.of(file("level.map", text), Map.of());
  }

  private static List<String> rows(Import result) {
    return SceneReader.mapRows(result.scene());
  }

  private static Level level(Import result) {
    return (Level) result.scene().subject();
  }

  private static String packed(String compression, int... cells) throws IOException {
    ByteBuffer raw = ByteBuffer.allocate(4 * cells.length).order(ByteOrder.LITTLE_ENDIAN);
    raw.asIntBuffer().put(cells);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream stream = switch (compression) {
      case "zlib" -> new DeflaterOutputStream(bytes);
      case "gzip" -> new GZIPOutputStream(bytes);
      case "zstd" -> new io.airlift.compress.zstd.ZstdOutputStream(bytes);
      default -> bytes;
    }) {
      stream.write(raw.array());
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  private static String packedLayer(String compression, int... cells) throws IOException {
    return "<layer name='Ground' width='3' height='2'><data encoding='base64' compression='"
        + compression + "'>\n " + packed(compression, cells) + "\n</data></layer>";
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
  void everyPackingGivesTheSameCellsInXmlAndJson(String compression) throws IOException {
    assertEquals(ROWS, rows(read(xml(packedLayer(compression, CELLS)))));
    assertEquals(
        ROWS,
        rows(read(json(
            "{'type': 'tilelayer', 'name': 'Ground', 'width': 3, 'height': 2, 'encoding': 'base64', 'compression': '"
                + compression + "', 'data': '" + packed(compression, CELLS) + "'}"))));
  }

  @Test
  void soDoListsAndElements() {
    assertEquals(ROWS, rows(read(xml(FLOOR))));
    assertEquals(
        ROWS,
        rows(read(xml("<layer name='Ground' width='3' height='2'><data><tile/><tile gid='0'/>"
            + "<tile gid='2147483649'/>".repeat(4) + "</data></layer>"))));
    assertEquals(
        4,
        read(json(
                "{'type': 'tilelayer', 'name': 'Ground', 'width': 3, 'height': 2, 'data': [0, 0, 1, 1, 1, 2147483649]}"))
            .map()
            .tiles());
  }

  @Test
  void chunksAndTheOffsetsOfGroupsAddUp() {
    Import result = read(
        xml("<group name='Solid' offsetx='10'><layer name='a' offsetx='10'><data encoding='csv'><chunk x='-4' y='-1' width='2' height='1'>1,0</chunk></data></layer></group>"
                + "<layer name='Ladders'><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk></data></layer>")
            .replace("<map", "<map infinite='1'"));
    assertEquals(List.of("#..", "..H"), rows(result).subList(4, 6));
  }

  @ParameterizedTest
  @CsvSource({"1, /", "2147483649, \\", "536870913, /", "2684354561, \\"})
  void aTilesShapeIsFlippedWithIt(String gid, char glyph) {
    file(
        "sets/hill.json",
        "{\"tilewidth\": 10, \"tileheight\": 10, \"tiles\": [{\"id\": 0, \"objectgroup\": {\"objects\": [{\"x\": 0, \"y\": 10, \"polygon\": [{\"x\": 0, \"y\": 0}, {\"x\": 10, \"y\": -10}, {\"x\": 10, \"y\": 0}]}]}}]}");
    assertEquals(
        ".." + glyph,
        rows(read(xml("<tileset firstgid='1' source='sets/hill.json'/>"
                + FLOOR.replace("0,0,1,1,1,1", "0,0," + gid + ",2,2,2"))))
            .get(0));
  }

  @Test
  void aTemplatesTileCountsInItsOwnSetAndStandsOnItsPosition() {
    file(
        "sets/things.tsx",
        "<tileset tilewidth='10' tileheight='10'><tile id='6' class='Spike'/></tileset>");
    file(
        "templates/trap.tx",
        "<template><tileset firstgid='1' source='../sets/things.tsx'/><object gid='7' width='10' height='5'/></template>");
    Placement trap = level(
            read(
                xml(
                    FLOOR
                        + "<objectgroup><object template='templates/trap.tx' x='10' y='10' height='2.5'/></objectgroup>")))
        .entities()
        .get(0);
    assertEquals(Spikes.TYPE, trap.type());
    assertEquals(new Box(1, 0.75, 2, 1), trap.box());
  }

  @Test
  void objectsTurnAboutTheirOriginAndLinesAreGivenDepth() {
    List<Placement> parts = level(
            read(
                xml(
                    "<objectgroup name='Collision'><object x='15' y='5' width='10' height='2' rotation='90'/><object y='20' width='30'/>"
                        + "<object type='platform' x='0' y='5'><polyline points='0,0 8,0'/></object></objectgroup>")))
        .entities();
    assertEquals(1.3, parts.get(0).box().left(), 1e-9);
    assertEquals(1.5, parts.get(0).box().bottom(), 1e-9);
    assertEquals(new Box(0, 2, 3, 2.1), parts.get(1).box());
    assertTrue(parts.get(2).get(Key.ALLOW_FROM).contains(Side.BOTTOM));
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "SOLIDS,SOLID",
        "colision_layer,SOLID",
        "isCollidable,SOLID",
        "Moving Platforms,SOLID",
        "foregroundSolid,SOLID",
        "OneWayPlatform,ONE_WAY",
        "one_way,ONE_WAY",
        "Jump-Thru,ONE_WAY",
        "Ladders,LADDER",
        "Don't Touch,HAZARD",
        "Player Death Zones,HAZARD",
        "CoinEntity,COIN",
        "mainPlayer,START",
        "enemy spawn,ENEMY",
        "Background,IGNORED",
        "ground decoration,IGNORED",
        "non-solid,IGNORED",
        "isLethal,HAZARD",
        "IS_LETHAL,HAZARD",
        "hurts player,HAZARD",
        "saw,HAZARD",
        "SAW_2,HAZARD",
        "BuzzSaw,HAZARD",
        "movingSaws,HAZARD",
        "Gold,COIN",
        "gold wall,SOLID",
        "flag,EXIT",
        "start flag,START",
        "checkpoint_flag,CHECKPOINT",
        "BreakableWall,BREAKABLE",
        "destructible,BREAKABLE",
        "unbreakable wall,SOLID",
        "isIndestructible,",
        "non-lethal,",
        "isAWall,SOLID",
        "seesaw,",
        "see-saw,",
        "skill tree,",
        "flagstone,",
        "Foreground,",
        "Tile Layer 1,"
      })
  void namesAreGuessedInAnySpelling(String name, Role role) {
    assertEquals(
        Optional.ofNullable(role), Clue.inName(Clue.Source.NAME, "name", name).map(Clue::role));
  }

  @Test
  void markingSomeTilesSolidUnmarksTheRestUnlessTheUserSaysOtherwise() {
    Path map = file(
        "level.tmx",
        xml(
            "<tileset firstgid='1'><tile id='0'><properties><property name='Collides' value='true'/></properties></tile></tileset>"
                + FLOOR.replace("0,0,1", "0,0,2")));
    assertEquals(List.of("...", "###"), rows(Import.of(map, Map.of())));
    assertEquals(ROWS, rows(Import.of(map, Map.of("ground", Role.SOLID))));
    assertTrue(assertThrows(BadInput.class, () -> Import.of(map, Map.of("grond", Role.SOLID)))
        .report()
        .contains("did you mean 'Ground'"));
  }

  @Test
  void withNoStartMarkedASafeOneIsChosen() {
    Import result = read(
        xml(FLOOR + "<objectgroup name='Spikes'><object width='10' height='10'/></objectgroup>"));
    assertEquals(new Vector2(1.5, 1), level(result).start());
    assertTrue(result.warnings().get(0).contains("no start is marked"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "<tileset firstgid='1' source='gone.tsx'/><layer name='x' width='3' height='2'><data encoding='csv'>0,0,1,1,1,1</data></layer>"
      })
  void aMapWithNothingMarkedCanStillBeStoodIn(String inside) {
    Import result = read(xml(inside));
    assertTrue(result.warnings().toString().contains("nothing is marked"));
    Played.of(result.scene()).assertAlways("player.grounded", 0, inside);
  }

  @Test
  void whatCannotBeReadIsRefusedByItsCause() throws IOException {
    file("secret.txt", "Ground");
    Map<String, String> causes = Map.of(
        xml(FLOOR).replace("orthogonal", "isometric"),
        "isometric",
        xml(FLOOR.replace("1,1,1,1", "1")),
        "only 3 cells",
        xml(packedLayer("zlib", new int[1_000_000])),
        "more than 6 cells",
        xml(FLOOR.replace("'3'", "'90000'").replace("'2'", "'90000'")),
        "past the limit",
        xml("<group>".repeat(100) + "</group>".repeat(100)),
        "nested",
        "<tileset/>",
        "a tileset",
        "{\"layers\": [",
        "not valid JSON",
        "<!DOCTYPE map [<!ENTITY e SYSTEM 'secret.txt'>]>" + xml("<layer>&e;</layer>"),
        "not valid XML",
        "<!DOCTYPE map [<!ENTITY e 'Ground'>]>" + xml(FLOOR.replace("Ground", "&e;")),
        "not valid XML");
    causes.forEach((text, cause) -> {
      String said = assertThrows(BadInput.class, () -> read(text), cause).report();
      assertTrue(said.contains("level.map:1:") && said.contains(cause), said);
    });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'__header__': {'fileType': 'LDtk Project JSON'}}|an LDtk project.*export.*tmx",
        "{'jsonVersion': '0.9.3', 'levels': [MANY]}|an LDtk project.*export.*tmx",
        "{'identifier': 'Cave', 'layerInstances': []}|a level of an LDtk project.*export.*tmx",
        "{'type': 'world', 'maps': []}|a Tiled world",
        "{'name': 'rocks', 'tilewidth': 8}|a tileset",
        "{'name': 'my-game'}|not a Tiled map"
      })
  void otherJsonIsNamedForWhatItIs(String text, String cause) {
    String whole = text.replace('\'', '"').replace("MANY", "{},".repeat(Element.MOST) + "{}");
    String said = assertThrows(BadInput.class, () -> read(whole)).report();
    assertTrue(said.matches(".*level.map:1:1: this is " + cause + ".*"), said);
  }

  @Test
  void theChaptersCaveIsWhatItsMapGives() {
    Path chapter = Path.of("chapters/24-build-your-own");
    Level imported = level(Import.of(chapter.resolve("cave.tmx"), Map.of()));
    assertEquals(Optional.of(List.of()), Patch.between(imported, (Level)
        SceneReader.read(chapter.resolve("cave.toml")).subject()));
  }
}
