package foothold.engine.body;

import static foothold.EveryController.in;

import foothold.EveryController;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What gives way where two features meet. A {@code way} of -1 is the mirror image, about x = 10. */
class MeetingsTest {
  private static String at(int way, double x, double y, double width, double height) {
    return "at = [" + (way > 0 ? x : 20 - x - width) + ", " + y + "];size = [" + width + ", "
        + height + "]";
  }

  private static String start(int way, double x, double y) {
    return "start = [" + (10 + way * (x - 10)) + ", " + y + "]";
  }

  private static String forward(int way) {
    return way > 0 ? "right" : "left";
  }

  @ParameterizedTest
  @CsvSource({"1, 2, 1", "-1, 2, 0.6", "1, 12, 1.5", "-1, 40, 1"})
  void aRamPushesARowToAWallAndWaits(int way, double speed, double width) {
    double end = way > 0 ? 16 - 3 * (width - 0.04) - 1 : 4 + 3 * (width - 0.04);
    in("ticks = 420;" + start(way, 18.5, 11))
        .with('#', way > 0 ? 16 : 3, 9, 1, 2)
        .with(
            "platform",
            "id = 'ram';speed = " + speed + ";path = [[" + (way > 0 ? 17 : 2) + ", 10]];"
                + at(way, 1, 10, 1, 1))
        .with("block", at(way, 3, 10, width, 1))
        .with("block", at(way, 5, 10, width, 1))
        .with("block", "id = 'last';" + at(way, 8, 10, width, 1))
        .atTheEnd("abs(ram.x - " + end + ") < 0.1 and abs(last.y - 10) < 0.05");
  }

  @ParameterizedTest
  @ValueSource(doubles = {2, 9, 80})
  void aDoorWaitsForABlockAndOpensAgain(double speed) {
    // The block falls into the doorway while the door is open.
    in("ticks = 500;start = [1, 11]")
        .with('#', 8, 10, 1, 1)
        .with(
            "door",
            "id = 'd';at = [5, 10];size = [3, 1];open_direction = [-1, 0];speed = " + speed
                + ";state = 'tick < 150 or tick > 350'")
        .with("block", "id = 'a';at = [7, 9]")
        .with('#', 6, 9, 1, 1)
        .always("tick != 340 or (abs(d.x + 3 - 7.04) < 0.06 and abs(a.y - 10) < 0.05)")
        .atTheEnd("d.openness == 1");
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 9, 80})
  void aPressStopsOnAStackOfBlocks(double speed) {
    in("ticks = 400;start = [1, 11]")
        .with(
            "platform", "id = 'press';at = [4, 3];size = [3, 1];path = [[4, 10]];speed = " + speed)
        .with("block", "id = 'top';at = [5, 9]")
        .with("block", "at = [5, 10]")
        .always("press.y + 1 < top.y + 0.1 and top.y < 9.15")
        .atTheEnd("abs(press.y - 8) < 0.08");
  }

  @Test
  void aPivotStopsOnABlock() {
    in("ticks = 120;start = [1, 11]")
        .with("pivot", "id = 'p';at = [5, 9];size = [6, 0.4];tilt = '1';max_tilt = 60")
        .with("block", "id = 'a';at = [9.5, 10]")
        .with('#', 11, 10, 1, 1)
        .atTheEnd("p.angle > 10 and p.angle < 20 and abs(a.y - 10) < 0.05");
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "-1, 6"})
  void aRamPushesABlockAndThePlayerAndCrushesOnlyAtAWall(int way, double speed) {
    EveryController level = in("ticks = 900;tuning.health.respawn_ticks = 3000;"
            + start(way, 6, 11))
        .with('#', way > 0 ? 12 : 7, 9, 1, 2)
        .with(
            "platform",
            "speed = " + speed + ";path = [[" + (way > 0 ? 12 : 7) + ", 10]];"
                + at(way, 1, 10, 1, 1))
        .with("block", at(way, 3, 10, 1, 1));
    level
        .always("player.deaths == 0 or " + way + " * (player.x - 10) > 1.5")
        .atTheEnd("player.deaths == 1");
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "3, 0.5", "8, 1.4"})
  void aLiftRaisesAPlayerUnderTwoBlocks(double speed, double size) {
    in("ticks = " + Math.round(40 + 200 / speed) + ";start = [5.5, 10]")
        .with(
            "platform",
            "id = 'lift';at = [4, 10];size = [3, 0.5];path = [[4, 5]];running = 'tick > 40';speed = "
                + speed)
        .with("block", at(1, 5.5 - size / 2, 9 - size, size, size))
        .with("block", "id = 'top';" + at(1, 5.5 - size / 2, 8.9 - 2 * size, size, size))
        .always("player.deaths == 0")
        .atTheEnd("lift.y < 7 and abs(top.y - (lift.y - 0.9 - " + 2 * size + ")) < 0.15");
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 3.7", "-1, 1, 7", "1, 2, 11", "-1, 1, 16"})
  void aPushedBlockDropsIntoAHoleOfItsOwnWidth(int way, int width, double speed) {
    int hole = way > 0 ? 9 : 11 - width;
    in("ticks = 600;inputs = '1-600 " + forward(way) + "';tuning.run.top_speed = " + speed
            + ";tuning.block.push_speed = " + speed + ";" + start(way, 1.5, 10))
        .with('#', 0, 10, 20, 1)
        .with('.', hole, 10, width, 1)
        .with('#', way > 0 ? 19 : 0, 7, 1, 3)
        .with("block", "id = 'a';" + at(way, 3, 9, width, 1))
        .atTheEnd("abs(a.y - 10) < 0.06 and abs(a.x - " + hole + ") < 0.06");
  }

  @ParameterizedTest
  @CsvSource({"1, 5", "-1, 13"})
  void aBeltDropsABlockIntoAHoleOfItsOwnWidth(int way, double speed) {
    in("ticks = 240;start = [10, 5];tuning.surface.belt_speed = " + speed)
        .with('#', 9, 5, 2, 1)
        .with(way > 0 ? '>' : '<', 0, 10, 20, 1)
        .with('.', way > 0 ? 14 : 5, 10, 1, 1)
        .with("block", "id = 'a';" + at(way, 1, 9, 1, 1))
        .atTheEnd("abs(a.y - 10) < 0.06");
  }

  @ParameterizedTest
  @CsvSource({"1, 6", "-1, 25"})
  void landingOnABeltByAWallStaysAtTheWall(int way, double speed) {
    in("ticks = 90;tuning.surface.belt_speed = " + speed + ";" + start(way, 14.625, 8))
        .with(way > 0 ? '>' : '<', 0, 11, 20, 1)
        .with('#', way > 0 ? 15 : 4, 5, 1, 6)
        .always(way + " * (player.x - 10) > 4.59");
  }

  @ParameterizedTest
  @ValueSource(strings = {"solid", "door", "breakable"})
  void aRespawnFindsRoomWhenTheCheckpointIsCovered(String type) {
    // The checkpoint is touched from the side of what covers it, which stands on a floor one tile
    // thick.
    in("ticks = 260;tuning.health.respawn_ticks = 100;start = [5, 11];inputs = '''\n1-50 right\n51-130 left\n'''")
        .with(type, "at = [7, 6];size = [7, 5]")
        .with("checkpoint", "at = [6.8, 10];size = [6, 1]")
        .with("spikes", "at = [3, 10];damage = 100")
        .atTheEnd(
            "player.deaths == 1 and player.grounded and player.overlap < 0.03 and player.x > 6");
  }

  @Test
  void aBodyWithNoRoomToStandIsNotPutThroughAWall() {
    in("ticks = 60;start = [1.25, 11];tuning.crouch.enabled = true;tuning.grapple.enabled = true;tuning.body.width = 0.5;tuning.body.height = 1.6;inputs = '''\n1-50 down\n40 grapple aim=1,0\n'''")
        .with('#', 0, 6, 1, 5)
        .with('#', 2, 10, 1, 1)
        .with(
            "platform",
            "at = [1, 3];size = [4, 4];path = [[1, 5.9]];speed = 6;running = 'tick < 29'")
        .always("player.x > 1");
  }

  @ParameterizedTest
  @CsvSource({"1, 0.75", "-1, 0.75", "1, 1.4"})
  void aWallUnderASlopeTileIsALedge(int way, double width) {
    in("ticks = 70;tuning.ledge.enabled = true;tuning.body.width = " + width
            + ";inputs = '''\n1-70 " + forward(way) + "\n40-70 up\n''';"
            + start(way, 12 - width / 2, 5.3))
        .with('#', way > 0 ? 12 : 0, 5, 8, 6)
        .with(way > 0 ? '/' : '\\', way > 0 ? 12 : 7, 4, 1, 1)
        .with('#', way > 0 ? 13 : 0, 4, 7, 1)
        .always("tick != 35 or (player.state == 'ledge' and abs(player.y - 5.9) < 0.06)")
        .atTheEnd("player.y < 5");
  }

  @ParameterizedTest
  @CsvSource({"1, 8, 1", "-1, 8, 1", "1, 0, 0"})
  void theJumpBufferServesAWall(int way, int buffer, int jumps) {
    in("ticks = 25;tuning.wall.enabled = true;tuning.jump.buffer_ticks = " + buffer
            + ";start_velocity = [" + 6 * way + ", 0];inputs = '''\n1-25 " + forward(way)
            + "\n4-25 jump\n''';" + start(way, 10.9, 3))
        .with('#', way > 0 ? 12 : 7, 0, 1, 11)
        .atTheEnd("player.jumps == " + jumps);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void aKnockEndsAClimb(int way) {
    in("ticks = 70;start = [10.5, 11];inputs = '1-70 up'")
        .with('H', 10, 2, 1, 9)
        .with("bumper", "at = [10, 8];size = [1, 0.5];kick = [" + 14 * way + ", 0]")
        .atTheEnd(way + " * (player.x - 10.5) > 0.8");
  }

  @Test
  void aKnockEndsAGripOnALedge() {
    in("ticks = 20;start = [11.6, 5.3];tuning.ledge.enabled = true;inputs = '1-20 right'")
        .with('#', 12, 5, 3, 6)
        .with("bumper", "at = [11, 5.85];size = [1, 0.3];kick = [-15, 0]")
        .atTheEnd("player.x < 11");
  }

  @Test
  void aKnockEndsADash() {
    in("ticks = 12;start = [5, 11];tuning.dash.enabled = true;inputs = '1 dash'")
        .with("bumper", "at = [6, 10];kick = [0, -15]")
        .atTheEnd("player.y < 10");
  }

  @ParameterizedTest
  @CsvSource({"1, rope", "-1, rope", "1, joint", "-1, polar"})
  void aKnockStartsASwing(int way, String swing) {
    in("ticks = 60;start = [10, 7];tuning.grapple.enabled = true;tuning.grapple.swing = '" + swing
            + "';inputs = '''\n1 grapple aim=0,-1\n15-35 up\n'''")
        .with('#', 0, 0, 20, 1)
        .with("bumper", "at = [9.5, 5];size = [1, 0.6];kick = [" + 8 * way + ", 0]")
        .atTheEnd("hook.attached and " + way + " * (player.x - 10) > 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rope", "joint"})
  void waterSlowsASwing(String swing) {
    in("ticks = 240;start = [5, 2.5];tuning.grapple.enabled = true;tuning.water.buoyancy = 0;tuning.grapple.swing = '"
            + swing + "';inputs = '1 grapple aim=5,-1'")
        .with('#', 0, 0, 20, 1)
        .with('~', 0, 4, 20, 7)
        .atTheEnd("hook.attached and hook.energy < 0.1");
  }

  @Test
  void aHookLetsGoOfAPlatformThatCrumbles() {
    in("ticks = 120;start = [10, 9];tuning.grapple.enabled = true;inputs = '1 grapple aim=0,-1'")
        .with("crumbling", "id = 'c';at = [9, 5];size = [2, 0.5];delay = 50")
        .with("block", "at = [10.3, 4.4];size = [0.6, 0.6]")
        .always("tick != 45 or hook.attached")
        .atTheEnd("not hook.attached and player.y > 10.9");
  }

  @Test
  void handsLetGoOfALedgeThatCrumbles() {
    in("ticks = 100;start = [11.6, 5.3];tuning.ledge.enabled = true;inputs = '1-60 right'")
        .with("crumbling", "at = [12, 5];size = [4, 1];delay = 40")
        .with("block", "at = [15, 4]")
        .always(
            "(tick != 35 or player.state == 'ledge') and (tick != 45 or player.state == 'air')");
  }
}
