package foothold.engine.world;

import foothold.api.Box;
import foothold.api.Polygon;
import foothold.api.Shape;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.technique.oneway.Openings;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A grid of tiles. The one in column c and row r spans x from c to c+1, and y from r to r+1. */
public final class TileMap {
  private final int width;
  private final int height;
  private final Tile[] cells;
  private final int bareSides;

  /** Short rows are padded with empty tiles. */
  public TileMap(List<List<Tile>> rows) {
    height = rows.size();
    width = rows.stream().mapToInt(List::size).max().orElse(0);
    cells = new Tile[width * height];
    for (int row = 0; row < height; row++) {
      List<Tile> tiles = rows.get(row);
      for (int column = 0; column < width; column++) {
        cells[row * width + column] = column < tiles.size() ? tiles.get(column) : Tile.EMPTY;
      }
    }
    bareSides = countBareSides();
  }

  private TileMap(int width, int height, Tile[] cells) {
    this.width = width;
    this.height = height;
    this.cells = cells;
    bareSides = countBareSides();
  }

  private int countBareSides() {
    int faces = 0;
    for (int row = 0; row <= height; row++) {
      for (int column = 0; column <= width; column++) {
        faces += isSolid(column, row) != isSolid(column - 1, row) ? 1 : 0;
        faces += isSolid(column, row) != isSolid(column, row - 1) ? 1 : 0;
      }
    }
    return faces;
  }

  /** How many sides of solid tiles face something that is not solid. */
  public int bareSides() {
    return bareSides;
  }

  /** A copy with one cell changed, unless that is off the map. */
  public TileMap with(int column, int row, Tile tile) {
    Tile[] changed = cells.clone();
    if (bounds().contains(new Vector2(column + 0.5, row + 0.5))) {
      changed[row * width + column] = tile;
    }
    return new TileMap(width, height, changed);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public Box bounds() {
    return new Box(0, 0, width, height);
  }

  /** Everything outside the map is empty. */
  public Tile at(int column, int row) {
    boolean inside = column >= 0 && column < width && row >= 0 && row < height;
    return inside ? cells[row * width + column] : Tile.EMPTY;
  }

  public Tile at(Vector2 point) {
    return at(cell(point.x()), cell(point.y()));
  }

  public boolean isSolid(int column, int row) {
    return at(column, row).solidity() == Tile.Solidity.FULL;
  }

  /** Water also fills whatever room is left in a slope, ladder or platform that it is beside. */
  public boolean isWet(int column, int row) {
    Tile tile = at(column, row);
    boolean hasRoom = tile.material() != Material.AIR
        && (tile.solidity() != Tile.Solidity.FULL || tile.shape() instanceof Polygon);
    return tile.material() == Material.WATER
        || (hasRoom
            && (at(column - 1, row).material() == Material.WATER
                || at(column + 1, row).material() == Material.WATER));
  }

  /** The column or row that a coordinate falls in. */
  public static int cell(double coordinate) {
    return (int) Math.floor(coordinate);
  }

  public Shape shape(int column, int row) {
    return at(column, row).shape().moved(new Vector2(column, row));
  }

  /** The shape of each fully solid tile, row by row. They are made one at a time, as a map may have millions. */
  public Iterable<Shape> solidShapes() {
    return () -> IntStream.range(0, cells.length)
        .filter(cell -> cells[cell].solidity() == Tile.Solidity.FULL)
        .mapToObj(cell -> shape(cell % width, cell / width))
        .iterator();
  }

  /** Negative ids keep tiles apart from entities, which count up from 0. */
  public int id(int column, int row) {
    return -1 - (row * width + column);
  }

  /** What a body would bump into in this cell, if anything. */
  public @Nullable Collider collider(int column, int row, Openings passThrough) {
    Tile tile = at(column, row);
    Openings openings = switch (tile.solidity()) {
      case NONE -> null;
      case FULL -> Openings.NONE;
      case TOP_OF_STACK -> tile.equals(at(column, row - 1)) ? null : Openings.JUMP_THROUGH;
      case PASS_THROUGH -> joined(passThrough, column, row);
    };
    return openings == null ? null : Collider.fixed(id(column, row), shape(column, row), openings);
  }

  /** A row of pass-through tiles is one platform, so a body that is inside meets no walls there. */
  private Openings joined(Openings openings, int column, int row) {
    for (Side side : List.of(Side.LEFT, Side.RIGHT)) {
      if (openings.faces().size() > 0
          && !openings.faces().contains(side)
          && at(column + side.sign(), row).equals(at(column, row))) {
        openings = openings.and(side);
      }
    }
    return openings;
  }
}
