package foothold.world.broad.pitfall;

import foothold.geometry.Box;
import foothold.geometry.Vec;
import foothold.world.broad.BroadPhase;
import foothold.world.broad.SpatialGrid;
import java.util.List;
import java.util.function.IntConsumer;

/** A grid in which each box is in one cell only, however far it sticks out of it. */
public final class FiledByMiddle implements BroadPhase {
  private final SpatialGrid grid;

  public FiledByMiddle(Box bounds, double cellSize) {
    grid = new SpatialGrid(bounds, cellSize);
  }

  // region middle
  @Override
  public void put(int item, Box box) {
    grid.put(item, Box.at(box.middle(), Vec.ZERO));
  }
  // endregion

  @Override
  public void candidates(Box area, IntConsumer found) {
    grid.candidates(area, found);
  }

  @Override
  public List<Box> cells(Box area) {
    return grid.cells(area);
  }
}
