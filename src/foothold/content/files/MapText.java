package foothold.content.files;

import foothold.api.Vector2;
import foothold.engine.catalog.Catalog;
import foothold.engine.entity.EntityType;
import foothold.engine.entity.Key;
import foothold.engine.entity.Placement;
import foothold.engine.move.surface.Water;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.scene.Level;
import foothold.engine.world.Tile;
import foothold.engine.world.TileMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map as it is written: its tiles, the player's start, and the entities that have a glyph. */
record MapText(TileMap tiles, @Nullable Vector2 start, List<Placement> entities) {
  private static final char START = 'P';

  static MapText read(Value value) {
    List<String> lines = rows(value.text());
    if (lines.isEmpty()) {
      throw value.mistake(
          "has no rows; did you mean to draw some, with P for the player and # for the floor?");
    }
    if ((long) lines.stream().mapToInt(String::length).max().orElse(0) * lines.size()
        > Level.MOST_TILES) {
      throw value.mistake(
          "is past its limit of " + Level.MOST_TILES + " tiles; did you mean a smaller one?");
    }
    int first = (int) value.text().lines().takeWhile(String::isBlank).count();
    int indent = indent(value.text());

    List<List<Tile>> rows = new ArrayList<>();
    List<Placement> entities = new ArrayList<>();
    Vector2 start = null;
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      List<Tile> row = new ArrayList<>();
      for (int column = 0; column < line.length(); column++) {
        char glyph = line.charAt(column) == ' '
            ? Tile.EMPTY.glyph()
            : Character.toUpperCase(line.charAt(column));
        Tile tile = tile(glyph);
        if (tile == null) {
          Place place = value.place().lineOfText(first + index).right(indent + column);
          Vector2 corner = new Vector2(row.size(), rows.size());
          if (glyph != START) {
            entities.add(entity(line.codePointAt(column), corner, place));
            SubjectReader.checkCount(entities.size(), value);
          } else if (start == null) {
            start = corner.plus(new Vector2(0.5, 1));
          } else {
            throw new BadInput(place, "this is a second P; did you mean to keep only one start?");
          }
        }
        row.add(tile == null ? behind(line, column) : tile);
      }
      rows.add(row);
    }
    return new MapText(new TileMap(rows), start, entities);
  }

  /** Without shared indentation, trailing spaces, or blank lines at either end. */
  static List<String> rows(String written) {
    int indent = indent(written);
    return written
        .stripTrailing()
        .lines()
        .dropWhile(String::isBlank)
        .map(line -> line.isBlank() ? "" : line.stripTrailing().substring(indent))
        .toList();
  }

  private static int indent(String written) {
    return written
        .lines()
        .filter(line -> !line.isBlank())
        .mapToInt(line -> line.length() - line.stripLeading().length())
        .min()
        .orElse(0);
  }

  /** A coin in the middle of a pool is under water, and not in a bubble. */
  private static Tile behind(String line, int column) {
    String water = String.valueOf(Water.TILE.glyph());
    return line.startsWith(water, column - 1) && line.startsWith(water, column + 1)
        ? Water.TILE
        : Tile.EMPTY;
  }

  private static @Nullable Tile tile(char glyph) {
    for (Tile tile : Catalog.TILES) {
      if (tile.glyph() == glyph) {
        return tile;
      }
    }
    return null;
  }

  private static Placement entity(int glyph, Vector2 corner, Place place) {
    List<String> known = new ArrayList<>(List.of(START + " (start)"));
    Catalog.TILES.forEach(tile -> known.add(tile.glyph() + " (" + tile.name() + ")"));
    for (EntityType type : Catalog.ENTITIES) {
      Character own = type.glyph();
      if (own != null && own == Character.toUpperCase(glyph)) {
        return new Placement(type, "", Map.of(Key.AT, corner));
      } else if (own != null) {
        known.add(own + " (" + type.name() + ")");
      }
    }
    if (glyph == '\t') {
      throw new BadInput(
          place, "a tab inside a map has no set width; did you mean dots or spaces?");
    }
    throw new BadInput(
        place,
        "unknown glyph '" + Character.toString(glyph) + "'; did you mean one of "
            + String.join(", ", known) + "?");
  }
}
