package foothold.engine.body;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.RandomLevel;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

@Tag("sweep")
class KinematicProperties {
  @Provide
  Arbitrary<RandomLevel> levels() {
    Arbitrary<Double> speeds = Arbitraries.oneOf(
        Arbitraries.doubles().between(4, 30), Arbitraries.doubles().between(30, 1000));
    return Combinators.combine(Arbitraries.longs(), speeds, Arbitraries.of(false, true))
        .as(RandomLevel::new);
  }

  @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
  void itNeverEndsATickInsideASolid(@ForAll("levels") RandomLevel level) {
    Played played = Played.of(level.toml(false));
    played.assertAlways("player.overlap == 0", 0, level.toString());
    assertTrue(level.moving() || played.last("player.deaths") == 0, level.toString());
  }

  /** However thin a wall is, and whatever its angle, the body stays on its side. */
  @Property(seed = "2", tries = 300, shrinking = ShrinkingMode.OFF)
  void itNeverCrossesASolid(@ForAll("levels") RandomLevel level) {
    Random random = new Random(level.seed());
    double top = 12 + random.nextDouble() * 6;
    double foot = random.nextBoolean() ? top : 12 + random.nextDouble() * 6;
    double floor = 7.1 + random.nextDouble() * 3;
    String wall = "[[entity]]\ntype = 'solid'\npoints = [[" + top + ", 0], [" + (top + 0.02)
        + ", 0], [" + (foot + 0.02) + ", 12], [" + foot + ", 12]]\n";
    String under = "[[entity]]\ntype = 'solid'\nat = [0, " + floor + "]\nsize = [21, 0.05]\n";
    Played.of(level.toml(false) + wall + under)
        .assertAlways(
            "player.x > 1 and player.x < " + top + " + " + (foot - top) / 12
                + " * player.y and player.y > 1 and player.y < 0.000001 + " + floor,
            0,
            level.toString());
  }

  /** Levels in which a pivot squeezes the body against a dented overhang, or it slides along one. */
  @Example
  void theHardestLevelsFoundStillHold() {
    for (RandomLevel level : List.of(
        new RandomLevel(34, 13, true),
        new RandomLevel(1852, 9, true),
        new RandomLevel(2304, 12, true),
        new RandomLevel(-2772, 30, false),
        new RandomLevel(2550, 11, true))) {
      itNeverEndsATickInsideASolid(level);
      aMirroredRunIsTheMirrorImage(level);
    }
  }

  @Property(seed = "3", tries = 300, shrinking = ShrinkingMode.OFF)
  void aMirroredRunIsTheMirrorImage(@ForAll("levels") RandomLevel level) {
    Played run = Played.of(level.toml(false));
    Played mirror = Played.of(level.toml(true));
    for (int tick = 0; tick < run.rows().size(); tick++) {
      String where = level + ", tick " + tick;
      assertEquals(
          RandomLevel.WIDTH - run.at(tick, "player.x"), mirror.at(tick, "player.x"), 1e-6, where);
      assertEquals(run.at(tick, "player.y"), mirror.at(tick, "player.y"), 1e-6, where);
      assertEquals(
          run.at(tick, "player.contact_left"), mirror.at(tick, "player.contact_right"), where);
    }
  }
}
