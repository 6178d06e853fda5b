package foothold.sturdy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import foothold.engine.controller.KinematicController;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In levels that mix everything, no two solid things share space, nobody dies without a cause, and a respawn is alive. */
class MixedLevelsTest {
  private static List<MixedRun.Fault> faults(int seed, ControllerKind controller) {
    String toml = new MixedLevel(seed).toml();
    // JBox2D lets bodies that collide hard sink into each other, and takes a few ticks to part
    // them.
    return controller.equals(KinematicController.KIND)
        ? new MixedRun(toml, controller, 1e-6, 0).faults()
        : new MixedRun(toml, controller, 0.4, 3).faults();
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 90));
  }

  @Tag("sweep")
  @ParameterizedTest
  @MethodSource("seeds")
  void underEveryController(int seed) {
    for (ControllerKind controller : Catalog.CONTROLLERS) {
      assertEquals(List.of(), faults(seed, controller), controller.name());
    }
  }

  @Test
  void theJudgeSeesAPlatformComeBackAroundThePlayer() {
    String toml = """
        map = '''
        #####
        #...#
        #.P.#
        #...#
        #####
        '''
        tuning.crumbling.returns = 'on_time'
        [[entity]]
        type = 'crumbling'
        at = [1, 3]
        size = [3, 0.5]
        delay = 2
        returns_after = 20
        """;
    assertEquals(
        "overlap",
        new MixedRun(toml, KinematicController.KIND, 1e-6, 0).faults().get(0).kind());
  }
}
