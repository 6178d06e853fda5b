package foothold.content.tiled;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.content.editing.Grid;
import foothold.engine.world.TileMap;
import foothold.technique.editing.Cell;
import java.util.Arrays;
import java.util.stream.Stream;

/** The glyphs of a level that is being built. */
final class Canvas {
  private final char[][] cells;

  Canvas(Vector2 size) {
    cells = new char[(int) size.y()][(int) size.x()];
    Stream.of(cells).forEach(row -> Arrays.fill(row, Grid.EMPTY));
  }

  /** Paints each cell that a box covers most of, and at least one. Nothing but a ladder goes over rock. */
  void paint(Box box, char glyph) {
    Box middle = Box.around(
        box.middle(),
        new Vector2(Math.max(0, box.width() - 0.99), Math.max(0, box.height() - 0.99)));
    for (int row = Math.max(0, TileMap.cell(middle.top()));
        row <= Math.min(cells.length - 1, middle.bottom());
        row++) {
      for (int column = Math.max(0, TileMap.cell(middle.left()));
          column <= Math.min(cells[row].length - 1, middle.right());
          column++) {
        cells[row][column] = cells[row][column] == '#' && glyph != 'H' ? '#' : glyph;
      }
    }
  }

  boolean isEmpty(Cell cell) {
    return holds(cell) && cells[cell.row()][cell.column()] == Grid.EMPTY;
  }

  /** Whether the player could be there, which includes the sky over the map. */
  boolean isOpen(Cell cell) {
    return holds(cell) ? cells[cell.row()][cell.column()] != '#' : cell.row() < 0;
  }

  private boolean holds(Cell cell) {
    return cell.row() >= 0
        && cell.row() < cells.length
        && cell.column() >= 0
        && cell.column() < cells[0].length;
  }

  Grid grid() {
    return new Grid(Stream.of(cells).map(String::new).toList());
  }
}
