package foothold.engine.world.broad.pitfall;

import foothold.api.Vector2;
import foothold.engine.geometry.Box;
import foothold.engine.world.broad.BroadPhase;
import foothold.engine.world.broad.SpatialGrid;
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
    grid.put(item, Box.at(box.middle(), Vector2.ZERO));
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
