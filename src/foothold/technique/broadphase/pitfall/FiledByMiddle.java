package foothold.technique.broadphase.pitfall;

import foothold.api.Box;
import foothold.api.BroadPhase;
import foothold.api.Vector2;
import foothold.technique.broadphase.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A grid that lists each box in one cell, however far it sticks out of it. */
public class FiledByMiddle implements BroadPhase {
  private record Entry(int item, Cells.Range range) {}

  private static final Cells.Range NOWHERE = new Cells.Range(0, 0, -1, -1);

  private final List<Entry> entries = new ArrayList<>();
  private final Cells<Entry> cells;

  public FiledByMiddle(Box bounds, double cellSize) {
    cells = new Cells<>(bounds, cellSize);
  }

  // region put
  /**
   * Call for each numbered item whenever it moves. cells has a list for each
   * square of the grid, and entries remembers where each item is listed.
   */
  @Override
  public void put(int item, Box box) {
    while (entries.size() <= item) {
      entries.add(new Entry(entries.size(), NOWHERE));
    }
    Entry old = entries.get(item);
    Cells.Range range = cells.touchedBy(Box.at(box.middle(), Vector2.ZERO));
    // On most ticks a box stays in the same cells, and nothing is done.
    if (!range.equals(old.range())) {
      cells.remove(old, old.range());
      entries.set(item, new Entry(item, range));
      cells.add(entries.get(item), range);
    }
  }
  // endregion

  @Override
  public void candidates(Box area, IntConsumer found) {
    Cells.Range asked = cells.touchedBy(area);
    for (int row = asked.top(); row <= asked.bottom(); row++) {
      for (int column = asked.left(); column <= asked.right(); column++) {
        cells.at(column, row).forEach(entry -> found.accept(entry.item()));
      }
    }
  }

  @Override
  public List<Box> cells(Box area) {
    return cells.used(area);
  }
}
