package foothold.engine.world.broad;

import foothold.api.Vector2;
import foothold.engine.geometry.Box;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Splits a square into four wherever it is crowded, and those again. It is built afresh after anything moves. */
public final class Quadtree implements BroadPhase {
  private static final int CROWDED = 4;
  private static final int DEEPEST = 8;

  private record Entry(int item, Box box) {}

  /** A box that lies across a dividing line stays here, and goes to no quarter. */
  private record Node(Box area, List<Entry> entries, List<Node> quarters) {}

  private final Map<Integer, Entry> entries = new LinkedHashMap<>();
  private final Box bounds;
  private @Nullable Node root;

  public Quadtree(Box bounds) {
    this.bounds = bounds;
  }

  @Override
  public void put(int item, Box box) {
    entries.put(item, new Entry(item, box));
    root = null;
  }

  // region split
  private static Node build(Box area, List<Entry> inside, int depth) {
    Node node = new Node(area, inside, new ArrayList<>());
    if (inside.size() > CROWDED && depth < DEEPEST) {
      for (Vector2 corner : area.corners()) {
        Box quarter = Box.holding(List.of(corner, area.middle()));
        List<Entry> fitting = new ArrayList<>();
        inside.removeIf(entry -> holds(quarter, entry.box()) && fitting.add(entry));
        node.quarters().add(build(quarter, fitting, depth + 1));
      }
    }
    return node;
  }
  // endregion

  private static boolean holds(Box outer, Box inner) {
    return inner.left() >= outer.left()
        && inner.right() <= outer.right()
        && inner.top() >= outer.top()
        && inner.bottom() <= outer.bottom();
  }

  private Node root() {
    root = root == null ? build(bounds, new ArrayList<>(entries.values()), 0) : root;
    return root;
  }

  @Override
  public void candidates(Box area, IntConsumer found) {
    search(root(), area, found);
  }

  // region search
  /** One test rules out a quarter, and all that is in it. */
  private static void search(Node node, Box area, IntConsumer found) {
    for (Entry entry : node.entries()) {
      found.accept(entry.item());
    }
    for (Node quarter : node.quarters()) {
      if (quarter.area().overlaps(area.grown(2 * Box.TOUCH))) {
        search(quarter, area, found);
      }
    }
  }
  // endregion

  @Override
  public List<Box> cells(Box area) {
    return areas(root()).filter(area::overlaps).toList();
  }

  private static Stream<Box> areas(Node node) {
    return Stream.concat(Stream.of(node.area()), node.quarters().stream().flatMap(Quadtree::areas));
  }
}
