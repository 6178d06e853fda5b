import foothold.api.*;
import java.util.*;
import java.util.function.IntConsumer;

/** A grid that finds neighbours. */
public class Starter implements BroadPhase {
  private final Map<Integer, Box> boxes = new HashMap<>();

  @Override
  public void put(int item, Box box) {
    boxes.put(item, box);
  }

  @Override
  public void candidates(Box area, IntConsumer found) {
    for (int item : boxes.keySet()) {
      found.accept(item);
    }
  }
}
