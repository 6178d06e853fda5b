package foothold.content.tiled;

import foothold.api.Vector2;
import foothold.engine.problem.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is known of some tiles without their images: their sizes, shapes and marks. */
final class Tileset {
  private static final int ID = 0x0fff_ffff;

  /** Ground layers often hold a pool too, which only its picture's name gives away. */
  private static final Pattern WET_PICTURE =
      Pattern.compile("(?i)(?:.*[/\\\\])?(water|lava)[^/\\\\]*");

  private final Element element;
  private final Set<String> warnings;
  private final Map<Integer, Element> tiles = new LinkedHashMap<>();
  private final Map<Integer, Look> looks = new LinkedHashMap<>();
  private final Vector2 size;
  private final Drawing drawing;

  Tileset(Element element, Vector2 cell, Set<String> warnings) {
    this.element = element;
    this.warnings = warnings;
    size = element.pair("tilewidth", "tileheight", cell);
    drawing = Drawing.of(element);
    element.all("tile").forEach(tile -> tiles.put((int) tile.number("id", -1), tile));
    readOldJson();
  }

  /** Before Tiled 1.2, JSON had the tiles, and apart from them their properties, as fields named by id. */
  private void readOldJson() {
    for (Element tile : numbered("tile")) {
      tiles.put(Integer.valueOf(tile.name), tile);
    }
    for (Element properties : numbered("tileproperties")) {
      Element held = new Element("property", properties.place);
      held.attributes.putAll(properties.attributes);
      tiles
          .computeIfAbsent(Integer.valueOf(properties.name), id -> new Element("tile", held.place))
          .children
          .add(held);
    }
  }

  private List<Element> numbered(String holder) {
    return element.all(holder).stream()
        .flatMap(found -> found.children.stream())
        .filter(child -> child.name.matches("\\d{1,9}"))
        .toList();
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
    List<Element> objects = tile.all("objectgroup").stream()
        .flatMap(group -> group.all("object").stream())
        .toList();
    List<Element> sources = Stream.concat(Stream.of(tile), objects.stream()).toList();
    Marks marks = new Marks(sources);
    Vector2 own = sizeOf(tile);
    Vector2 unit = new Vector2(1 / own.x(), 1 / own.y());
    List<Outline> drawn = objects.stream()
        .map(object ->
            Outline.of(object).placedAs(object).map(corner -> Outline.scaled(corner, unit)))
        .filter(shape -> !shape.isPoint())
        .toList();
    List<Outline> shapes =
        drawn.isEmpty() ? SlopeHeights.of(marks, own.y(), warnings).stream().toList() : drawn;
    return new Look(own, drawing, Flips.of(flagged), shapes, sources, marks, picture(tile));
  }

  private Vector2 sizeOf(Element tile) {
    Vector2 whole = tile.first("image")
        .map(image -> image.pair("width", "height", size))
        .orElse(tile.pair("imagewidth", "imageheight", size));
    Vector2 own = tile.pair("width", "height", whole);
    return new Vector2(Math.max(1, own.x()), Math.max(1, own.y()));
  }

  private static Optional<Clue> picture(Element tile) {
    Matcher picture = WET_PICTURE.matcher(
        tile.first("image").map(image -> image.text("source")).orElse(tile.text("image")));
    return picture.matches()
        ? Clue.inName(Clue.Source.PICTURE, "picture", Spelling.fold(picture.group(1)))
        : Optional.empty();
  }
}
