import foothold.api.Box;
import foothold.api.BroadPhase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;

/** A grid that finds neighbours. */
public class Solution implements BroadPhase {
  private static final double CELL_SIZE = 2;

  private record Cell(int column, int row) {}

  private final Map<Integer, Box> boxes = new HashMap<>();
  private final Map<Cell, Set<Integer>> items = new HashMap<>();

  @Override
  public void put(int item, Box box) {
    Box old = boxes.put(item, box);
    if (old != null) {
      for (Cell cell : cellsOf(old)) {
        items.get(cell).remove(item);
      }
    }
    for (Cell cell : cellsOf(box)) {
      items.computeIfAbsent(cell, empty -> new HashSet<>()).add(item);
    }
  }

  @Override
  public void candidates(Box area, IntConsumer found) {
    // An item can be in several of these cells, and a set holds it once.
    Set<Integer> near = new TreeSet<>();
    for (Cell cell : cellsOf(area)) {
      near.addAll(items.getOrDefault(cell, Set.of()));
    }
    near.forEach(found::accept);
  }

  private static List<Cell> cellsOf(Box box) {
    List<Cell> cells = new ArrayList<>();
    for (int row = index(box.top()); row <= index(box.bottom()); row++) {
      for (int x = index(box.left()); x <= index(box.right()); x++) {
        cells.add(new Cell(x, row));
      }
    }
    return cells;
  }

  private static int index(double position) {
    return (int) Math.floor(position / CELL_SIZE);
  }
}
