package foothold.content.editing;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.world.TileMap;
import java.util.List;

/** One square of a map. */
public record Cell(int column, int row) {
  public static Cell at(Vector2 point) {
    return new Cell(TileMap.cell(point.x()), TileMap.cell(point.y()));
  }

  public Box box() {
    return new Box(column, row, column + 1.0, row + 1.0);
  }

  public Vector2 middle() {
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
