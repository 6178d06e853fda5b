package foothold.engine.move;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Course;
import foothold.Course.Way;
import foothold.Played;
import foothold.api.Box;
import foothold.api.Vector2;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WallsAndLedgesTest {
  private static final String WAYS = "foothold.Course#ways";

  /** A wall from x 12, with its top at y 12. The player starts in the air, touching it. */
  private static Course besideWall(Way way, double feet) {
    return new Course(way, 12 - way.width() / 2, feet)
        .tiles(12, 12, Collections.nCopies(8, "####").toArray(String[]::new));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aWallIsSlidDownClungToAndJumpedFrom(Way way) {
    Played played = besideWall(way, 14)
        .set("wall.enabled", true)
        .keys("1-130 right")
        .keys("40-130 up")
        .keys("125 jump")
        .play(136);
    assertEquals(3, played.at(38, "player.vy"), 0.01);
    assertEquals(0, played.at(95, "player.vy"), 0.01);
    assertEquals(3, played.at(123, "player.vy"), 0.02);
    assertEquals(9, Math.abs(played.last("player.vx")), 0.01);
    assertEquals(1, played.last("player.jumps"));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aSteepPivotIsAWallToJumpFrom(Way way) {
    Course course = new Course(way, 9, 20).set("wall.enabled", true);
    Played played = course
        .entity(
            "pivot",
            "plank",
            new Box(11, 16.5, 19, 16.8),
            "max_tilt = " + course.sign() * -80,
            "tilt_speed = 400",
            "tilt = 1")
        .keys("30-190 right")
        .keys("150-160 jump")
        .keys("165 jump")
        .play(168);
    assertEquals(2, played.last("player.jumps"));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aLedgeIsCaughtAtAnySpeedAndHeldWhileTheKeyIs(Way way) {
    for (double feet : List.of(12.2, 9.0, 1.0)) {
      Played played = besideWall(way, feet)
          .set("ledge.enabled", true)
          .set("run.top_speed", 0)
          .keys("1-100 right")
          .play(150);
      assertEquals(12 + way.height(), played.at(100, "player.y"), way.slack(), "from " + feet);
      assertEquals(20, played.last("player.y"), way.slack());
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void theSeamsOfAWallAreNoLedges(Way way) {
    besideWall(way, 12.5 + way.height())
        .set("ledge.enabled", true)
        .keys("1-100 right")
        .play(100)
        .assertAlways("player.state != 'ledge'", 0, "");
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void bothMantlesEndOnTopWithTheKeysIgnored(Way way) {
    for (String mantle : List.of("'curve'", "'teleport'")) {
      Course course = besideWall(way, 12.2)
          .set("ledge.enabled", true)
          .set("ledge.mantle", mantle)
          .keys("1-40 right")
          .keys("40 up")
          .keys("42-52 left jump");
      Played played = course.play(90);
      played.assertAlways("player.overlap < 0.03 and player.jumps == 0", 0, mantle);
      assertEquals(12, played.last("player.y"), way.slack(), mantle);
      assertEquals(12 + way.width() / 2, course.x(played, 90), 0.1, mantle);
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aLowStepIsMantledFromStanding(Way way) {
    Played played = new Course(way, 10, 20)
        .entity("solid", "step", new Box(12, 20 - way.height(), 16, 20))
        .set("ledge.enabled", true)
        .keys("1-90 right")
        .keys("90 up")
        .play(130);
    assertEquals(20 - way.height(), played.last("player.y"), way.slack());
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aHangingBodyRidesItsPlatformAndMantlesOntoIt(Way way) {
    for (Vector2 travel : List.of(new Vector2(-8, -6), new Vector2(1, 4))) {
      Played played = new Course(way, 12 - way.width() / 2, 9.9 + way.height())
          .platform(new Box(12, 10, 16, 11), travel, 2)
          .set("ledge.enabled", true)
          .keys("1-100 right")
          .keys("100 up")
          .play(119);
      assertEquals(
          played.at(95, "lift.y") + way.height(),
          played.at(95, "player.y"),
          0.03,
          travel.toString());
      assertEquals(played.last("lift.y"), played.last("player.y"), 0.06, travel.toString());
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aDashIsLevelComesOnceInTheAirAndEndsFacingForward(Way way) {
    Course course = new Course(way, 30, 3)
        .set("dash.enabled", true)
        .set("run.air_decel", 0)
        .set("run.air_accel", 0)
        .moving(4)
        .keys("2 left")
        .keys("3 dash")
        .keys("40 dash");
    Played played = course.play(45);
    assertEquals(-3, course.x(played, 11) - course.x(played, 2), 0.03);
    assertEquals(played.at(2, "player.y"), played.at(11, "player.y"), 0.001);
    assertEquals(-4 * course.sign(), played.last("player.vx"), 0.01);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aLedgeThatMovesOnWithoutTheBodyIsLetGo(Way way) {
    Course course = new Course(way, 12 - way.width() / 2, 9.9 + way.height())
        .platform(new Box(12, 10, 16, 10.1), new Vector2(20, 0), 4);
    Played played = course
        .entity("solid", "post", new Box(14, 10.2, 15, 20))
        .set("ledge.enabled", true)
        .keys("1-120 right")
        .play(120);
    // The platform ends up out of reach, and the body is left beside the post.
    assertEquals(14 - way.width() / 2, course.x(played, 120), way.slack());
    assertTrue(
        played.last("player.y") > 10.15 + way.height(),
        "it has dropped from the platform's corner");
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aMantleIntoALowGapIsSmooth(Way way) {
    Course course = besideWall(way, 11.9 + way.height())
        .entity("solid", "roof", new Box(12, 8, 16, 11.9 - way.height()));
    Played played =
        course.set("ledge.enabled", true).keys("1-40 right").keys("40 up").play(70);
    played.assertAlways("abs(player.dx) < 0.25", 0, "");
    assertEquals(12, played.last("player.y"), way.slack());
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aCrouchOnARisingLiftHolds(Way way) {
    new Course(way, 12, 15)
        .platform(new Box(8, 15, 16, 16), new Vector2(0, -10), 4)
        .set("crouch.enabled", true)
        .keys("10-80 down")
        .play(80)
        .assertAlways("player.grounded and player.height == " + way.height() / 2, 25, "");
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aDashUpASlopeGoesAsFar(Way way) {
    Course course = new Course(way, 14, 15)
        .polygon(10, 20, 20, 12, 20, 20)
        .set("dash.enabled", true)
        .keys("59 right")
        .keys("60 dash");
    Played played = course.play(68);
    assertEquals(3, course.x(played, 68) - course.x(played, 59), 0.05);
  }
}
