package foothold.api;

import java.util.List;
import java.util.function.IntConsumer;

/** Holds numbered boxes, and quickly finds those that might overlap an area. */
public interface BroadPhase {
  // region phase
  /** Adds a box, or moves the one that has this number. */
  void put(int item, Box box);

  /**
   * Calls found once for each item that might overlap an area. It may offer
   * some that do not, but it must never miss one that does.
   */
  void candidates(Box area, IntConsumer found);
  // endregion

  /** The cells that are in use in an area, to be drawn. */
  default List<Box> cells(Box area) {
    return List.of();
  }
}
