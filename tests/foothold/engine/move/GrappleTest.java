package foothold.engine.move;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Course;
import foothold.Course.Way;
import foothold.Played;
import foothold.api.Box;
import foothold.api.Vector2;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GrappleTest {
  private static final String WAYS = "foothold.Course#ways";

  /** At rest, on a rope of some length from a small block, so many degrees from straight down. */
  private static Course pendulum(Way way, double length, double degrees) {
    double x = length * Math.sin(Math.toRadians(degrees));
    double y = length * Math.cos(Math.toRadians(degrees));
    return new Course(way, 60 - x, 4 + y + way.height() / 2)
        .polygon(59.98, 3.98, 60.02, 3.98, 60.02, 4.02, 59.98, 4.02)
        .set("grapple.throw_speed", 1000)
        .hook(1, x, -y);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aSmallSwingHasThePeriodOfAPendulum(Way way) {
    for (double length : List.of(2.0, 5.0, 11.0)) {
      Played played = pendulum(way, length, 6).play(1200);
      double[] off = played.all("player.x").map(x -> x - played.last("hook.x")).toArray();
      int[] crossings = IntStream.range(1, off.length)
          .filter(tick -> off[tick - 1] * off[tick] < 0)
          .toArray();
      double period =
          2.0 * (crossings[crossings.length - 1] - crossings[0]) / (crossings.length - 1) / 60;
      assertEquals(
          1,
          period / (2 * Math.PI * Math.sqrt(played.last("hook.length") / 50)),
          0.02,
          "a rope of " + length);
    }
  }

  /** Measured from the highest point of each swing, so that it does not rest on the rope's own account. */
  @ParameterizedTest
  @MethodSource(WAYS)
  void aFreeSwingKeepsItsEnergyForAMinute(Way way) {
    for (double degrees : List.of(15.0, 50.0, 88.0)) {
      Played played = pendulum(way, 4, degrees).play(3600);
      double lowest = played.last("hook.y") + played.last("hook.length") + way.height() / 2;
      double start = lowest - played.at(0, "player.y");
      played.assertAlways(
          "hook.energy > " + 0.95 * start + " and hook.energy < " + 1.005 * start,
          1,
          degrees + "°");
      double highest = lowest - played.all("player.y").skip(3400).min().orElseThrow();
      assertTrue(
          highest > 0.95 * start && highest < 1.005 * start, degrees + "°: " + highest / start);
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void reelingKeepsToItsLimitsAndStopsAtAFloor(Way way) {
    Played played = new Course(way, 60, 14)
        .tiles(55, 7, "##########")
        .hook(1, 0, -1)
        .keys("20-200 up")
        .keys("201-500 down")
        .play(500);
    assertEquals(1, played.at(200, "hook.length"), 0.03);
    assertEquals(3.0 / 60, played.at(40, "hook.length") - played.at(41, "hook.length"), 1e-6);
    assertEquals(20, played.last("player.y"), 0.05);
    assertEquals(12 - way.height() / 2, played.last("hook.length"), 0.1);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aJumpLetsGoWithTheBoostAndIsNoJump(Way way) {
    Played played = pendulum(way, 5, 60)
        .set("grapple.release_boost", 2)
        .set("run.air_decel", 0)
        .keys("34 jump")
        .play(36);
    assertEquals(2 * played.at(33, "player.vx"), played.at(35, "player.vx"), 0.4);
    assertEquals(
        List.of(0.0, 0.0), List.of(played.last("hook.attached"), played.last("player.jumps")));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void theHookRidesAPlatformAndMissesWhatIsOutOfReach(Way way) {
    Played rides = new Course(way, 60, 14)
        .platform(new Box(58, 8, 63, 9), new Vector2(20, 0), 2)
        .hook(1, 0, -1)
        .play(240);
    assertEquals(
        rides.at(20, "hook.x") - rides.at(20, "lift.x"),
        rides.last("hook.x") - rides.last("lift.x"),
        1e-6);
    assertEquals(1, rides.last("hook.attached"));
    new Course(way, 60, 20)
        .tiles(55, 4, "##########")
        .hook(1, 0, -1)
        .play(60)
        .assertAlways("not hook.attached", 0, "");
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aHookedBodyStandsOnASlopeAndLetsGoWhenItDies(Way way) {
    Course course = new Course(way, 14, 15)
        .polygon(10, 20, 20, 12, 20, 20)
        .tiles(10, 8, "########")
        .hook(40, 0, -1);
    Played played =
        course.platform(new Box(12, -20, 16, -19), new Vector2(0, 60), 6).play(400);
    assertEquals(course.x(played, 60), course.x(played, 200), 0.02);
    assertEquals(1, played.at(200, "hook.attached"));
    played.assertAlways("player.state != 'dead' or not hook.attached", 0, "");
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void lettingGoUnderARisingLiftKeepsItsSpeed(Way way) {
    Played played = new Course(way, 60, 14)
        .platform(new Box(58, 8, 63, 9), new Vector2(0, -20), 6)
        .hook(1, 0, -1)
        .keys("60 jump")
        .play(61);
    assertEquals(-6 + 2 * 50 / 60.0, played.last("player.vy"), 0.5);
  }
}
