package foothold.api;

/** A yes-or-no question about a cell of the map, such as whether it holds water. Each cell is 1 by 1. */
public interface TileTest {
  boolean at(int column, int row);
}
