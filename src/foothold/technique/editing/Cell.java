package foothold.technique.editing;

import foothold.api.Box;
import foothold.api.Vector2;
import java.util.List;

/** One square of a map. */
public record Cell(int column, int row) {
  public static Cell at(Vector2 point) {
    return new Cell((int) Math.floor(point.x()), (int) Math.floor(point.y()));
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
