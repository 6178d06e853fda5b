package foothold.engine.world.broad;

import foothold.api.Vector2;
import foothold.engine.geometry.Box;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Files each box in every square cell that it touches. */
public final class SpatialGrid implements BroadPhase {
  /** Cells are made larger than was asked for, if need be, to keep to about this many. */
  private static final int MOST_CELLS = 1 << 16;

  /** The first and last column and row that a box touches. */
  private record Reach(int left, int top, int right, int bottom) {}

  private record Entry(int item, Reach reach) {}

  private final List<@Nullable Entry> entries = new ArrayList<>();
  private final List<@Nullable List<Entry>> cells = new ArrayList<>();
  private final Vector2 corner;
  private final double size;
  private final int columns;
  private final int rows;

  public SpatialGrid(Box bounds, double cellSize) {
    corner = bounds.topLeft();
    size = Math.max(
        cellSize,
        StrictMath.sqrt(Math.max(1, bounds.width()) * Math.max(1, bounds.height()) / MOST_CELLS));
    columns = 1 + (int) (bounds.width() / size);
    rows = 1 + (int) (bounds.height() / size);
    cells.addAll(Collections.nCopies(columns * rows, null));
  }

  // region grid
  /** A division finds the cell. Whatever is beyond the edge counts as being in the last one. */
  private static int cell(double distance, double size, int count) {
    return Math.max(0, Math.min(count - 1, (int) (distance / size)));
  }

  @Override
  public void candidates(Box area, IntConsumer found) {
    Reach asked = reach(area);
    for (int row = asked.top(); row <= asked.bottom(); row++) {
      for (int column = asked.left(); column <= asked.right(); column++) {
        List<Entry> cell = cells.get(row * columns + column);
        for (int index = 0; cell != null && index < cell.size(); index++) {
          Entry entry = cell.get(index);
          // region once
          // Two boxes can share several cells. Only the first of those reports.
          if (column == Math.max(asked.left(), entry.reach().left())
              && row == Math.max(asked.top(), entry.reach().top())) {
            found.accept(entry.item());
          }
          // endregion
        }
      }
    }
  }
  // endregion

  private Reach reach(Box box) {
    return new Reach(
        cell(box.left() - corner.x(), size, columns),
        cell(box.top() - corner.y(), size, rows),
        cell(box.right() - corner.x(), size, columns),
        cell(box.bottom() - corner.y(), size, rows));
  }

  // region move
  /** On most ticks a box stays in the same cells, and there is nothing to do. */
  @Override
  public void put(int item, Box box) {
    while (entries.size() <= item) {
      entries.add(null);
    }
    Entry old = entries.get(item);
    if (old == null || !old.reach().equals(reach(box))) {
      Entry entry = new Entry(item, reach(box));
      entries.set(item, entry);
      if (old != null) {
        eachCell(old.reach(), cell -> cell.remove(old));
      }
      eachCell(entry.reach(), cell -> cell.add(entry));
    }
  }
  // endregion

  private void eachCell(Reach reach, Consumer<List<Entry>> action) {
    for (int row = reach.top(); row <= reach.bottom(); row++) {
      for (int index = row * columns + reach.left();
          index <= row * columns + reach.right();
          index++) {
        List<Entry> cell = Objects.requireNonNullElseGet(cells.get(index), ArrayList::new);
        cells.set(index, cell);
        action.accept(cell);
      }
    }
  }

  @Override
  public List<Box> cells(Box area) {
    Reach asked = reach(area);
    List<Box> used = new ArrayList<>();
    for (int row = asked.top(); row <= asked.bottom(); row++) {
      for (int column = asked.left(); column <= asked.right(); column++) {
        List<Entry> cell = cells.get(row * columns + column);
        if (cell != null && !cell.isEmpty()) {
          used.add(
              Box.at(corner.plus(new Vector2(column, row).times(size)), new Vector2(size, size)));
        }
      }
    }
    return used;
  }
}
