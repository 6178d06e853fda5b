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
import java.util.stream.Stream;

/** An orthogonal map, read as far as its layers and their pieces. */
public final class TiledMap {
  static final int MOST_CELLS = 8_000_000;

  final List<Layer> layers = new ArrayList<>();
  final Set<String> warnings = new LinkedHashSet<>();
  final Findings findings = new Findings();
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
      Marks marks = new Marks(List.of(layer));
      Optional<Clue> clue =
          layer.pair("parallaxx", "parallaxy", new Vector2(1, 1)).equals(new Vector2(1, 1))
              ? marks.clue().or(() -> groupClue)
              : Optional.of(new Clue(Role.IGNORED, "parallax", Clue.Source.NAME, false));
      UnaryOperator<Outline> toCells = outline -> outline.map(corner ->
          new Vector2((corner.x() + offset.x()) / cell.x(), (corner.y() + offset.y()) / cell.y()));
      switch (layer.name) {
        case "group" -> readLayers(layer, name + "/", offset, clue);
        case "layer" -> readTiles(layer, name, marks, clue, toCells);
        default ->
          layers.add(new Layer(name, marks, clue, 0, readObjects(layer, name, toCells)::forEach));
      }
    }
  }

  private void readTiles(
      Element layer,
      String name,
      Marks marks,
      Optional<Clue> clue,
      UnaryOperator<Outline> toCells) {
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
        marks,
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
        Look look = library.look(map, chunk.cells()[index]);
        int row = chunk.top() + index / chunk.width();
        Vector2 bottomLeft =
            Outline.scaled(new Vector2(chunk.left() + index % chunk.width(), row + 1), cell);
        Vector2 size = look.drawing().fitsGrid() ? cell : look.size();
        Box area = Box.at(bottomLeft.minus(new Vector2(0, size.y())), size);
        visitor.accept(Piece.ofTile(look, area, toCells, look.marks()));
      }
    }
  }

  private List<Piece> readObjects(Element layer, String name, UnaryOperator<Outline> toCells) {
    List<Piece> pieces = new ArrayList<>();
    for (Element object : layer.all("object")) {
      objects++;
      if (object.first("text").isPresent()) {
        findings.add(Loss.TEXT, name + ": text", 1);
      } else {
        pieces.add(object(object, toCells));
      }
    }
    return pieces;
  }

  private Piece object(Element written, UnaryOperator<Outline> toCells) {
    Optional<Element> template =
        written.has("template") ? library.named(written, "template") : Optional.empty();
    Element object =
        template.flatMap(file -> file.first("object")).map(written::over).orElse(written);
    UnaryOperator<Outline> place = outline -> toCells.apply(outline.placedAs(object));
    if (!object.has("gid")) {
      return Piece.ofShape(place.apply(Outline.of(object)), new Marks(List.of(object)));
    }
    Look look = library.look(
        written.has("gid") ? map : template.orElse(map), Chunk.gid(object.text("gid"), object));
    // Tiled reads a width or a height of 0 as the tile's own.
    Vector2 given = object.pair("width", "height", Vector2.ZERO);
    Vector2 size = new Vector2(
        given.x() == 0 ? look.size().x() : given.x(),
        given.y() == 0 ? look.size().y() : given.y());
    return Piece.ofTile(
        look,
        Box.at(Outline.scaled(look.drawing().anchor(), size).times(-1), size),
        place,
        new Marks(Stream.concat(Stream.of(object), look.sources().stream()).toList()));
  }

  /** In pixels. */
  Vector2 cell() {
    return cell;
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
