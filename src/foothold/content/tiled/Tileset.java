package foothold.content.tiled;

import foothold.api.Vector2;
import foothold.engine.problem.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What is known of some tiles without their images: their sizes, shapes and clues. */
final class Tileset {
  private static final int FLIPPED_SIDEWAYS = 0x8000_0000;
  private static final int FLIPPED_UPSIDE_DOWN = 0x4000_0000;
  private static final int FLIPPED_DIAGONALLY = 0x2000_0000;
  private static final int ID = 0x0fff_ffff;

  /** Ground layers often hold a pool too, which only its picture's name gives away. */
  private static final Pattern WET_PICTURE =
      Pattern.compile("(?i)(?:.*[/\\\\])?(water|lava)[^/\\\\]*");

  /** One tile as it is placed. Its {@code shapes} are in a square of side 1, and already flipped. */
  record Look(
      Vector2 size,
      Vector2 offset,
      String alignment,
      List<Outline> shapes,
      Optional<Clue> clue,
      Optional<Clue> picture) {}

  private final Element element;
  private final Map<Integer, Element> tiles = new LinkedHashMap<>();
  private final Map<Integer, Look> looks = new LinkedHashMap<>();
  private final Vector2 size;

  Tileset(Element element, Vector2 cell) {
    this.element = element;
    size = element.pair("tilewidth", "tileheight", cell);
    element.all("tile").forEach(tile -> tiles.put((int) tile.number("id", -1), tile));
  }

  static int id(int gid) {
    return gid & ID;
  }

  /** {@code flagged} is a tile's number within this set, with its flags. */
  Look look(int flagged) {
    // Tiles that the set says nothing about are all alike.
    return looks.computeIfAbsent(
        tiles.containsKey(id(flagged)) ? flagged : flagged | ID, this::read);
  }

  private Look read(int flagged) {
    Element tile = tiles.getOrDefault(id(flagged), new Element("tile", element.place));
    Vector2 whole = tile.first("image")
        .map(image -> image.pair("width", "height", size))
        .orElse(tile.pair("imagewidth", "imageheight", size));
    Vector2 own = tile.pair("width", "height", whole);
    Vector2 unit = new Vector2(1 / Math.max(1, own.x()), 1 / Math.max(1, own.y()));
    List<Element> objects = tile.all("objectgroup").stream()
        .flatMap(group -> group.all("object").stream())
        .toList();
    Matcher picture = WET_PICTURE.matcher(
        tile.first("image").map(image -> image.text("source")).orElse(tile.text("image")));
    return new Look(
        (flagged & FLIPPED_DIAGONALLY) != 0 ? new Vector2(own.y(), own.x()) : own,
        element
            .first("tileoffset")
            .map(offset -> offset.pair("x", "y", Vector2.ZERO))
            .orElse(Vector2.ZERO),
        element.text("objectalignment"),
        objects.stream()
            .map(object -> Outline.of(object)
                .placedAs(object)
                .map(corner -> flipped(Outline.scaled(corner, unit), flagged)))
            .filter(shape -> shape.corners().size() > 1)
            .toList(),
        Clue.of(tile)
            .or(() ->
                objects.stream().flatMap(object -> Clue.of(object).stream()).findFirst()),
        picture.matches()
            ? Clue.roleOf(picture.group(1))
                .map(role -> new Clue(role, "picture " + Spelling.fold(picture.group(1)), false))
            : Optional.empty());
  }

  /** The diagonal flip comes first. */
  private static Vector2 flipped(Vector2 corner, int flags) {
    Vector2 turned =
        (flags & FLIPPED_DIAGONALLY) != 0 ? new Vector2(corner.y(), corner.x()) : corner;
    return new Vector2(
        (flags & FLIPPED_SIDEWAYS) != 0 ? 1 - turned.x() : turned.x(),
        (flags & FLIPPED_UPSIDE_DOWN) != 0 ? 1 - turned.y() : turned.y());
  }
}
