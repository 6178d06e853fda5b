package foothold.engine.world.broad;

import foothold.engine.geometry.Box;
import java.util.List;
import java.util.function.IntConsumer;

/** Holds numbered boxes, and finds those that overlap an area. */
public interface BroadPhase {
  // region phase
  /** Adds a box, or moves the one that has this number. */
  void put(int item, Box box);

  /** Hands over, once each, the items that might overlap an area. It must miss none that does. */
  void candidates(Box area, IntConsumer found);
  // endregion

  /** The cells that are in use in an area, to be drawn. */
  List<Box> cells(Box area);
}
