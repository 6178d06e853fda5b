package foothold.engine.world.broad;

import foothold.engine.geometry.Box;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/** No broad phase at all. It cannot be wrong, so the others are tested against it. */
public final class BruteForce implements BroadPhase {
  private final BitSet items = new BitSet();

  // region brute
  @Override
  public void put(int item, Box box) {
    items.set(item);
  }

  /** Everything is a candidate. */
  @Override
  public void candidates(Box area, IntConsumer found) {
    for (int item = items.nextSetBit(0); item >= 0; item = items.nextSetBit(item + 1)) {
      found.accept(item);
    }
  }
  // endregion

  @Override
  public List<Box> cells(Box area) {
    return List.of();
  }
}
