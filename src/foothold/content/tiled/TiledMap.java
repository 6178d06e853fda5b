package foothold.content.tiled;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.problem.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** An orthogonal map, read as far as its layers and their pieces. */
public final class TiledMap {
  static final int MOST_CELLS = 8_000_000;

  final List<Layer> layers = new ArrayList<>();
  final Set<String> warnings = new LinkedHashSet<>();
  private final Element map;
  private final Vector2 cell;
  private final Library library;
  private int cellsRead;
  private int tiles;
  private int objects;

  private TiledMap(Element map) {
    this.map = map;
    cell = map.pair("tilewidth", "tileheight", Vector2.ZERO);
    if (cell.x() < 1 || cell.y() < 1 || width() < 0 || height() < 0) {
      throw map.mistake(
          "the size of the map or of its tiles is missing or too small; did you mean to save it again from Tiled?");
    }
    library = new Library(cell, warnings);
    readLayers(map, "", Vector2.ZERO, Optional.empty());
  }

  public static TiledMap read(Path file) {
    Element root = Element.read(file);
    if (!root.name.equals("map")) {
      throw OtherFiles.notAMap(root);
    }
    if (!root.text("orientation").equals("orthogonal")) {
      throw new BadInput(
          root.place,
          "this map's orientation is '" + root.text("orientation")
              + "', and a platformer needs a square grid; did you mean an orthogonal map?");
    }
    return new TiledMap(root);
  }

  private void readLayers(
      Element group, String prefix, Vector2 groupOffset, Optional<Clue> groupClue) {
    for (Element layer : group.children) {
      if (!List.of("group", "layer", "objectgroup").contains(layer.name)) {
        continue;
      }
      String name = prefix + (layer.text("name").isBlank() ? "unnamed" : layer.text("name"));
      Vector2 offset = groupOffset.plus(layer.pair("offsetx", "offsety", Vector2.ZERO));
      Optional<Clue> clue =
          layer.pair("parallaxx", "parallaxy", new Vector2(1, 1)).equals(new Vector2(1, 1))
              ? Clue.of(layer).or(() -> groupClue)
              : Optional.of(new Clue(Role.IGNORED, "parallax", false));
      UnaryOperator<Outline> toCells = outline -> outline.map(corner ->
          new Vector2((corner.x() + offset.x()) / cell.x(), (corner.y() + offset.y()) / cell.y()));
      switch (layer.name) {
        case "group" -> readLayers(layer, name + "/", offset, clue);
        case "layer" -> readTiles(layer, name, clue, toCells);
        default -> {
          objects += layer.all("object").size();
          List<Piece> pieces = layer.all("object").stream()
              .filter(object -> object.first("text").isEmpty())
              .map(object -> object(object, toCells))
              .toList();
          layers.add(new Layer(name, clue, 0, pieces::forEach));
        }
      }
    }
  }

  private void readTiles(
      Element layer, String name, Optional<Clue> clue, UnaryOperator<Outline> toCells) {
    Element data = layer.first("data").orElse(layer);
    List<Chunk> chunks = new ArrayList<>();
    for (Element area : isInfinite() ? data.all("chunk") : List.of(layer)) {
      Chunk chunk = Chunk.read(area, data, isInfinite() ? area : data, MOST_CELLS - cellsRead);
      cellsRead += chunk.cells().length;
      chunks.add(chunk);
    }
    long used = chunks.stream()
        .flatMapToInt(chunk -> IntStream.of(chunk.cells()))
        .filter(gid -> Tileset.id(gid) != 0)
        .count();
    tiles += (int) used;
    layers.add(new Layer(
        name,
        clue,
        used
            / Math.max(
                1.0, chunks.stream().mapToInt(chunk -> chunk.cells().length).sum()),
        visitor -> chunks.forEach(chunk -> visit(chunk, toCells, visitor))));
  }

  /** A tile that is larger than a cell grows up and to the right from it. */
  private void visit(Chunk chunk, UnaryOperator<Outline> toCells, Consumer<Piece> visitor) {
    for (int index = 0; index < chunk.cells().length; index++) {
      if (Tileset.id(chunk.cells()[index]) != 0) {
        Tileset.Look look = library.look(map, chunk.cells()[index]);
        int row = chunk.top() + index / chunk.width();
        Vector2 bottomLeft = Outline.scaled(
                new Vector2(chunk.left() + index % chunk.width(), row + 1), cell)
            .plus(look.offset());
        visitor.accept(Piece.of(
            look,
            Box.at(bottomLeft.minus(new Vector2(0, look.size().y())), look.size()),
            toCells,
            Optional.empty()));
      }
    }
  }

  private Piece object(Element written, UnaryOperator<Outline> toCells) {
    Optional<Element> template =
        written.has("template") ? library.named(written, "template") : Optional.empty();
    Element object =
        template.flatMap(file -> file.first("object")).map(written::over).orElse(written);
    UnaryOperator<Outline> place = outline -> toCells.apply(outline.placedAs(object));
    if (!object.has("gid")) {
      return new Piece(
          place.apply(Outline.of(object)), List.of(), Clue.of(object), Optional.empty());
    }
    Tileset.Look look = library.look(
        written.has("gid") ? map : template.orElse(map), Chunk.gid(object.text("gid"), object));
    Vector2 size = object.pair("width", "height", look.size());
    return Piece.of(
        look,
        Box.at(look.offset().minus(Outline.scaled(anchor(look.alignment()), size)), size),
        place,
        Clue.of(object));
  }

  /** Where in a tile object its position is: the bottom left corner, unless its tileset says otherwise. */
  private static Vector2 anchor(String alignment) {
    if (alignment.isEmpty() || alignment.equals("unspecified")) {
      return new Vector2(0, 1);
    }
    return new Vector2(
        alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
        alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5);
  }

  public String file() {
    return map.place.file();
  }

  boolean isInfinite() {
    return List.of("1", "true").contains(map.text("infinite"));
  }

  /** As its header has it. An infinite map can be any size. */
  public int width() {
    return (int) map.number("width", 0);
  }

  public int height() {
    return (int) map.number("height", 0);
  }

  /** The cells that are not empty, over all layers. */
  public int tiles() {
    return tiles;
  }

  public int objects() {
    return objects;
  }
}
