package foothold.engine.move;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Course;
import foothold.Course.Way;
import foothold.Played;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LadderTest {
  private static final String WAYS = "foothold.Course#ways";

  private static Course tower(Way way, double x, double y) {
    return new Course(way, x, y).tiles(7, 14, "#..H..#", "...H", "...H", "...H", "...H", "...H");
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aClimbEndsOnTheTopWithNoHop(Way way) {
    for (int speed : List.of(2, 7, 30)) {
      Course course = tower(way, 10.2, 20).set("ladder.speed", speed).keys("1-260 up");
      Played played = course.play(260);
      played.assertAlways("player.y > 13.97", 0, "at " + speed);
      played.assertAlways(
          "player.state == 'ground' and abs(player.y - 14) < 0.03", 220, "at " + speed);
      assertEquals(10.5, course.x(played, 260), 0.05);
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void downFromTheTopEndsOnTheFloor(Way way) {
    for (int speed : List.of(2, 30)) {
      Played played =
          tower(way, 10.5, 14).set("ladder.speed", speed).keys("5-260 down").play(260);
      played.assertAlways("player.y < 20.03", 0, "");
      played.assertAlways("player.state == 'ground' and player.y > 19.97", 220, "at " + speed);
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aFallIsCaughtAndASideStepLetsGo(Way way) {
    Played played = tower(way, 10.5, 16).keys("8-9 up").keys("60 left").play(100);
    assertEquals(played.at(40, "player.y"), played.at(59, "player.y"), 0.01);
    assertTrue(played.at(59, "player.y") < 17);
    assertEquals(20, played.last("player.y"), way.slack());
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aRopeStopsTheHandsAtItsTopAndCanBeJumpedFromOrSlidOff(Way way) {
    Played played = new Course(way, 10.5, 16.5)
        .tiles(10, 13, "|", "|", "|", "|")
        .keys("1-120 up")
        .keys("130 jump")
        .keys("166-300 down")
        .play(300);
    assertEquals(13 + way.height(), played.at(120, "player.y"), 0.05);
    assertEquals(2.25, played.at(129, "player.y") - played.at(147, "player.y"), 0.05);
    assertEquals(20, played.last("player.y"), way.slack());
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void ropeAndLadderInOneColumnAreOneClimb(Way way) {
    Course course = new Course(way, 10.5, 20)
        .tiles(10, 14, "H", "H", "|", "|", "H", "H")
        .keys("1-140 up")
        .keys("150-290 down");
    Played played = course.play(300);
    played.assertAlways("player.state != 'air'", 0, "");
    assertEquals(14, played.at(145, "player.y"), way.slack());
    assertEquals(20, played.last("player.y"), way.slack());
  }
}
