package foothold.engine.body;

import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.RandomLevel;
import foothold.engine.catalog.Catalog;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

@Tag("sweep")
class RopeProperties {
  @Property(seed = "7", tries = 300, shrinking = ShrinkingMode.OFF)
  void aWrappingRopeNeverCrossesASolid(@ForAll long seed) {
    Played played = play(seed, "wraps");
    played.assertAlways("not hook.crosses", 0, "seed " + seed);
  }

  /** Otherwise the property above could hold for want of trying. */
  @Example
  void theSameKeysWrapOftenAndPutAStraightRopeThroughWalls() {
    assertTrue(LongStream.range(0, 40)
            .filter(seed -> play(seed, "wraps").all("hook.bends").anyMatch(bends -> bends > 0))
            .count()
        > 20);
    assertTrue(LongStream.range(0, 40)
            .filter(
                seed -> play(seed, "straight").all("hook.crosses").anyMatch(crosses -> crosses > 0))
            .count()
        > 20);
  }

  private static Played play(long seed, String rope) {
    Random random = new Random(seed);
    StringBuilder throwing = new StringBuilder("inputs = '''\n");
    for (int tick = 5; tick < 900; tick += 30 + random.nextInt(120)) {
      throwing.append(tick + " grapple aim=" + (random.nextInt(41) - 20) + ","
          + (-1 - random.nextInt(20)) + "\n");
    }
    for (int tick = 5; tick < 850; tick += 10 + random.nextInt(30)) {
      throwing.append(tick + "-" + (tick + random.nextInt(45)) + " "
          + List.of("left", "right", "up", "down").get(random.nextInt(4)) + "\n");
    }
    String toml = new RandomLevel(seed, 6 + random.nextInt(10), false)
        .toml(false)
        .replace("ticks = 240", "ticks = 900")
        .replace("inputs = '''\n", throwing)
        .replace(
            "[tuning]\n",
            "[tuning]\ngrapple.enabled = true\ngrapple.pump = 40\ngrapple.rope = '" + rope + "'\n");
    return Played.of(toml, Catalog.CONTROLLERS.get(random.nextInt(Catalog.CONTROLLERS.size())));
  }
}
