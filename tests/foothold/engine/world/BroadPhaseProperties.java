package foothold.engine.world;

import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.Played;
import foothold.RandomLevel;
import foothold.api.Box;
import foothold.api.BroadPhase;
import foothold.api.Vector2;
import foothold.engine.simulation.Fingerprint;
import foothold.technique.broadphase.BruteForce;
import foothold.technique.broadphase.Quadtree;
import foothold.technique.broadphase.SpatialGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** A broad phase may offer too much, but it must offer each box that overlaps, and none twice. */
class BroadPhaseProperties {
  private static final Box BOUNDS = new Box(-3, 2, 40, 25);

  @Property(seed = "23", tries = 200, shrinking = ShrinkingMode.OFF)
  void eachFindsWhatBruteForceDoes(@ForAll long seed) {
    Random random = new Random(seed);
    List<BroadPhase> phases = List.of(
        new BruteForce(),
        new SpatialGrid(BOUNDS, random.nextDouble(0.1, 16)),
        new Quadtree(BOUNDS));
    Box[] boxes = new Box[60];
    for (int turn = 0; turn < 200; turn++) {
      int item = random.nextInt(boxes.length);
      boxes[item] = anyBox(random);
      phases.forEach(phase -> phase.put(item, boxes[item]));
      Box area = anyBox(random);
      List<Integer> expected = overlapping(phases.get(0), boxes, area);
      phases.forEach(phase -> assertEquals(
          expected, overlapping(phase, boxes, area), phase.getClass().getSimpleName()));
    }
  }

  @Property(seed = "23", tries = 40, shrinking = ShrinkingMode.OFF)
  void aRunIsTheSameWhicheverIsUsed(@ForAll long seed) {
    String level = new RandomLevel(seed, 12, true).toml(false);
    List<Object> hashes = Stream.of(
            "broad.phase = 'brute'",
            "broad.phase = 'quadtree'",
            "broad.cell_size = 0.3",
            "broad.cell_size = 8")
        .<Object>map(line -> Fingerprint.of(
            Played.of(level.replace("[tuning]", "[tuning]\n" + line)).rows()))
        .distinct()
        .toList();
    assertEquals(1, hashes.size());
  }

  /** Some are outside the bounds, and some have their edges on whole numbers, as cells do. */
  private static Box anyBox(Random random) {
    Vector2 corner = new Vector2(random.nextDouble(-10, 45), random.nextDouble(-5, 30));
    Vector2 size = new Vector2(random.nextDouble(0.05, 3), random.nextDouble(0.05, 3))
        .times(random.nextInt(10) == 0 ? 10 : 1);
    return random.nextBoolean()
        ? Box.at(corner, size)
        : Box.at(new Vector2(Math.rint(corner.x()), Math.rint(corner.y())), new Vector2(1, 2));
  }

  private static List<Integer> overlapping(BroadPhase phase, Box[] boxes, Box area) {
    List<Integer> found = new ArrayList<>();
    phase.candidates(area, found::add);
    return found.stream().filter(item -> boxes[item].overlaps(area)).sorted().toList();
  }
}
