package foothold.engine.move;

import static foothold.EveryController.in;
import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.EveryController;
import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Under the plain preset a jump is 2.25 tiles high, and a launch at 20 is 4. */
class SpringsAndAirJumpsTest {
  @ParameterizedTest
  @CsvSource({"0, 1", "1, 2", "2, 3", "9, 4"})
  void eachAirJumpIsCounted(int allowed, int jumps) {
    in("ticks = 60;start = [5, 11];tuning.jump.air_jumps = " + allowed
            + ";inputs = '''\n1 jump\n10 jump\n20 jump\n30 jump\n'''")
        .atTheEnd("player.jumps == " + jumps);
  }

  @Test
  void anAirJumpSetsTheSpeedWhateverAJumpFromTheGroundDoes() {
    in("ticks = 80;start = [5, 11];tuning.jump.air_jumps = 1;tuning.jump.launch = 'add';inputs = '''\n1 jump\n19 jump\n'''")
        .risesTo(11 - 4.5, 0.03, 0);
  }

  @Test
  void aDropThroughAPlatformIsNoAirJump() {
    in("ticks = 50;start = [5, 6];tuning.jump.air_jumps = 1;inputs = '5 down jump'")
        .with('=', 3, 6, 4, 1)
        .atTheEnd("player.jumps == 0 and player.y > 10.9");
  }

  @ParameterizedTest
  @CsvSource({"10, 4, 7.4", "4, 10, 7"})
  void aSpringIgnoresTheLiftThatBringsThePlayerToIt(double from, double to, double top) {
    in("ticks = 65;start = [5, " + from + "]")
        .with(
            "platform", "at = [4, " + from + "];size = [2, 0.5];path = [[4, " + to + "]];speed = 5")
        .with("spring", "at = [4.5, " + (from > to ? 6 : 7) + "];size = [1, 0.5];launch = [0, -20]")
        .risesTo(top - 4, 0.2, 40);
  }

  @Test
  void aSpringIgnoresTheBeltThatBringsThePlayerToIt() {
    EveryController level = in("ticks = 120;start = [3, 11];tuning.surface.belt_speed = 6")
        .with('>', 0, 11, 20, 1)
        .with("spring", "at = [8, 10];launch = [-9, 0]");
    for (ControllerKind controller : Catalog.CONTROLLERS) {
      assertEquals(
          -9,
          60 * level.under(controller).all("player.dx").min().orElseThrow(),
          0.3,
          controller.name());
    }
  }

  @Test
  void landingGivesAirJumpsBack() {
    in("ticks = 130;start = [5, 11];tuning.jump.air_jumps = 1;inputs = '''\n1 jump\n10 jump\n100 jump\n110 jump\n'''")
        .atTheEnd("player.jumps == 4");
  }

  @ParameterizedTest
  @CsvSource({"free, 2", "counted, 1"})
  void aJumpInCoyoteTimeUsesNoAirJump(String rule, int jumps) {
    in("ticks = 45;start = [5.3, 5];start_velocity = [6, 0];tuning.jump.air_jumps = 1;tuning.jump.coyote_ticks = 8;tuning.jump.air_rule = '"
            + rule + "';inputs = '''\n1-40 right\n6 jump\n30 jump\n'''")
        .with('#', 0, 5, 5, 1)
        .atTheEnd("player.jumps == " + jumps);
  }

  @ParameterizedTest
  @CsvSource({"10.2, 0, 0.5", "2, 0, 0.5", "5, 30, 0.5", "1.1, 100, 0.05"})
  void aSpringGivesOneHeightFromAnyFall(double from, double speed, double thickness) {
    in("ticks = 100;start = [5.5, " + from + "];start_velocity = [0, " + speed
            + "];tuning.fall.max_speed = 100;tuning.fall.damage = true;tuning.fall.safe_height = 5")
        .with(
            "spring",
            "at = [5, " + (11 - thickness) + "];size = [1, " + thickness + "];launch = [0, -20]")
        .always("player.health == 100")
        .risesTo(7 - thickness, 0.03, 45);
  }

  @Test
  void theJumpKeyNeitherCutsNorReplacesABounce() {
    in("ticks = 60;start = [4.5, 11];tuning.jump.cut = 0.3;tuning.jump.coyote_ticks = 8;tuning.jump.buffer_ticks = 8;inputs = '''\n1-12 right\n12-13 jump\n'''")
        .with("spring", "at = [5, 10.5];size = [1, 0.5];launch = [0, -20]")
        .risesTo(7, 0.03, 0);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void aSidewaysSpringLeavesTheFallAlone(int way) {
    in("ticks = 25;start = [10, 1];tuning.run.air_decel = 0")
        .with("spring", "at = [9.5, 2];launch = [" + 12 * way + ", 0]")
        .atTheEnd(way + " * (player.x - 10) > 1.5 and abs(player.vy - 50 * 25 / 60) < 0.5");
  }

  @Test
  void aSpringTakesAClimberOffALadder() {
    in("ticks = 50;start = [10.5, 11];inputs = '1-20 up'")
        .with('H', 10, 2, 1, 9)
        .with("spring", "at = [10, 9];size = [1, 0.5];launch = [0, -20]")
        .risesTo(6.4, 0.06, 0);
  }

  @ParameterizedTest
  @CsvSource({"8, 3, 6.25", "8, 40, 2.25", "0, 3, 2.25"})
  void aLiftsSpeedIsRememberedForAFewTicks(int memory, int late, double height) {
    // The lift stops at y = 8, and a jump of 15 from it at 10 is 6.25 high.
    in("ticks = 90;start = [5, 10];tuning.jump.coyote_ticks = 6;tuning.ride.memory_ticks = "
            + memory + ";inputs = '" + (12 + late) + " jump'")
        .with(
            "platform",
            "at = [4, 10];size = [2, 0.5];path = [[4, 2]];speed = 10;running = 'tick <= 12'")
        // The physics-driven body has flown a little way on by itself when the lift stopped.
        .risesTo(8 - height - 0.2, 0.25, 0);
  }

  @ParameterizedTest
  @CsvSource({"0.4, 6.2, true", "0.4, 7.7, true", "0.4, 6.6, false", "0, 6.2, false"})
  void aDashSlipsRoundACorner(double reach, double feet, boolean passes) {
    in("ticks = 9;start = [8.5, " + feet
            + "];tuning.dash.enabled = true;tuning.dash.corner_correction = " + reach
            + ";inputs = '1 dash'")
        .with('#', 10, 6, 4, 1)
        .atTheEnd(passes ? "player.x > 11" : "player.x < 9.7");
  }

  @ParameterizedTest
  @CsvSource({"0.4, 6", "0.2, 11"})
  void aDashIsLiftedOntoAPlatform(double reach, double endsAt) {
    in("ticks = 60;start = [8.5, 6.3];tuning.dash.enabled = true;tuning.dash.platform_correction = "
            + reach + ";inputs = '1 dash'")
        .with('=', 10, 6, 10, 1)
        .atTheEnd("abs(player.y - " + endsAt + ") < 0.03");
  }

  @ParameterizedTest
  @CsvSource({"0.3, 1", "0.1, 0"})
  void aWallJumpWorksFromWithinTheMargin(double margin, int jumps) {
    in("ticks = 10;start = [11.3, 4];tuning.wall.enabled = true;tuning.wall.jump_margin = " + margin
            + ";inputs = '3 jump'")
        .with('#', 12, 0, 1, 11)
        .atTheEnd("player.jumps == " + jumps);
  }
}
