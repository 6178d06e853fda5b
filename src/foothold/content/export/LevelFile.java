package foothold.content.export;

import foothold.engine.move.ladder.Climbable;
import foothold.engine.scene.Level;
import foothold.engine.world.PassThrough;
import foothold.engine.world.Tile;
import foothold.engine.world.TileMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The game's {@code level.txt}, which has only four kinds of tile. */
final class LevelFile {
  private static final List<Tile> KNOWN =
      List.of(Tile.EMPTY, Tile.SOLID, PassThrough.TILE, Climbable.LADDER, Climbable.ROPE);

  private LevelFile() {}

  private static Tile inGame(Tile tile) {
    return KNOWN.contains(tile)
        ? tile
        : tile.solidity() == Tile.Solidity.FULL ? Tile.SOLID : Tile.EMPTY;
  }

  private static Stream<List<Tile>> rows(TileMap map) {
    return IntStream.range(0, map.height())
        .mapToObj(row -> IntStream.range(0, map.width())
            .mapToObj(column -> map.at(column, row))
            .toList());
  }

  static TileMap squared(TileMap map) {
    return new TileMap(
        rows(map).map(row -> row.stream().map(LevelFile::inGame).toList()).toList());
  }

  static String text(TileMap map) {
    return rows(map)
        .map(row -> row.stream()
            .map(tile -> String.valueOf(inGame(tile).glyph()))
            .collect(Collectors.joining("", "", "\n")))
        .collect(Collectors.joining());
  }

  static List<String> leftOut(Level level) {
    List<String> lines = new ArrayList<>();
    rows(level.map())
        .flatMap(List::stream)
        .filter(tile -> !KNOWN.contains(tile))
        .collect(Collectors.groupingBy(tile -> tile, LinkedHashMap::new, Collectors.counting()))
        .forEach((tile, count) ->
            lines.add("The tile '" + tile.name() + "' (" + count + " in the map), which is now "
                + (inGame(tile).equals(Tile.SOLID) ? "a plain solid square." : "empty.")));
    level.entities().stream()
        .collect(Collectors.groupingBy(
            entity -> entity.type().name(), TreeMap::new, Collectors.counting()))
        .forEach(
            (type, count) -> lines.add("The entity '" + type + "' (" + count + " in the scene)."));
    return lines;
  }
}
