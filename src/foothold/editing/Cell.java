package foothold.editing;

import foothold.geometry.Box;
import foothold.geometry.Vec;
import foothold.world.TileMap;
import java.util.List;

/** One square of a map. */
public record Cell(int column, int row) {
  public static Cell at(Vec point) {
    return new Cell(TileMap.cell(point.x()), TileMap.cell(point.y()));
  }

  public Box box() {
    return new Box(column, row, column + 1.0, row + 1.0);
  }

  public Vec middle() {
    return box().middle();
  }

  List<Cell> neighbours() {
    return List.of(
        new Cell(column - 1, row),
        new Cell(column + 1, row),
        new Cell(column, row - 1),
        new Cell(column, row + 1));
  }
}
