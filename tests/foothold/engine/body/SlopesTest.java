package foothold.engine.body;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Course;
import foothold.Course.Way;
import foothold.Played;
import foothold.engine.controller.KinematicController;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlopesTest {
  private static final String WAYS = "foothold.Course#ways";

  private static Course hill(Way way, double degrees) {
    double run = 3 / Math.tan(Math.toRadians(degrees));
    return new Course(way, 5, 20).polygon(10, 20, 10 + run, 17, 14 + run, 17, 14 + 2 * run, 20);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aRunOverAHillNeverLeavesTheGround(Way way) {
    for (double degrees : List.of(10.0, 30.0, 49.0)) {
      for (int speed : List.of(3, 12, 25)) {
        Course course = hill(way, degrees).set("run.top_speed", speed).keys("1-2000 right");
        int ticks = 60 * 60 / speed + (way.isForce() ? 70 : 10);
        Played played = course.play(ticks);
        played.assertAlways(
            "player.grounded and player.y > 16.97 and not (player.contact_left or player.contact_right)",
            0,
            degrees + "° at " + speed);
        assertTrue(
            course.x(played, ticks) > 55,
            degrees + "° at " + speed + " got to " + course.x(played, ticks));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void soDoesOneOverSlopeTilesWithASharpPeakAndValley(Way way) {
    Course course =
        new Course(way, 5, 20).tiles(10, 18, "./\\../\\.", "/##\\/##\\").keys("1-300 right");
    Played played = course.play(300);
    played.assertAlways("player.grounded and player.overlap < 0.03", 0, "");
    assertTrue(course.x(played, 300) > 20);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aStartWithACornerOnTheJoinOfTwoSlopeTilesDoesNotStick(Way way) {
    Course course = new Course(way, 11 - way.width() / 2, 19)
        .tiles(10, 17, "../#########", "./##########", "/###########")
        .keys("1-90 right");
    assertEquals(17, course.play(90).last("player.y"), way.slack());
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void theCutsInADentedHillCannotBeFelt(Way way) {
    for (double rise : List.of(1.7, 2.5, 3.4)) {
      Course course = new Course(way, 5, 20)
          .polygon(8, 20, 11, 20 - rise, 14, 19.9, 17, 20 - rise, 20, 20, 20, 21, 8, 21)
          .keys("1-400 right");
      Played played = course.play(300);
      played.assertAlways(
          "player.grounded and not (player.contact_left or player.contact_right)",
          0,
          "a rise of " + rise);
      assertTrue(course.x(played, 300) > 21);
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aFallOntoASlopeDoesNotBecomeASlide(Way way) {
    Course course = new Course(way, 15, 10).polygon(10, 20, 20, 10, 20, 20);
    assertEquals(15, course.x(course.play(120), 120), 0.15);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aCeilingThatComesDownToTheFloorIsAWall(Way way) {
    Played played = new Course(way, 5, 20)
        .polygon(8, 16, 14, 16, 14, 20)
        .keys("1-300 right")
        .play(300);
    played.assertAlways(
        "(player.contact_left or player.contact_right) and abs(player.vx) < 0.1", 280, "");
  }

  @ParameterizedTest
  @ValueSource(ints = {60, 300, 1000})
  void theKinematicBodyFollowsAHillAtAnySpeedButNotACliff(int speed) {
    Way way = new Way(KinematicController.KIND, false, 0.75, 0.9);
    Played played = hill(way, 45)
        .set("run.top_speed", speed)
        .moving(speed)
        .keys("1-100 right")
        .play(6000 / speed);
    played.assertAlways(
        "player.grounded and abs(player.x - 5 - tick * " + speed + " / 60) < 0.000001", 0, "");

    Course cliff = new Course(way, 5, 20)
        .polygon(10, 20, 13, 17, 14, 17, 14, 20)
        .set("run.top_speed", speed)
        .moving(speed)
        .keys("1-99 right");
    assertTrue(cliff.play(1000 / speed).last("player.y") < 18);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void anIdleBodyStaysPut(Way way) {
    for (double rise : List.of(1.0, 5.0, 11.5)) {
      Course course =
          new Course(way, 15, 20 - rise * 0.6 - 0.2).polygon(10, 20, 20, 20 - rise, 20, 20);
      Played played = course.play(400);
      played.assertAlways("player.grounded", 60, "");
      assertEquals(course.x(played, 100), course.x(played, 400), 0.002, "a rise of " + rise);
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aSteepSlopeIsAWall(Way way) {
    for (double degrees : List.of(52.0, 70.0, 88.0)) {
      Course course = hill(way, degrees).keys("1-200 right");
      Played played = course.play(200);
      played.assertAlways("player.grounded and abs(player.y - 20) < 0.05", 0, degrees + "°");
      played.assertAlways("player.contact_left or player.contact_right", 150, degrees + "°");
      assertEquals(10 - way.width() / 2, course.x(played, 200), 0.04);
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aBodyWedgedInASteepValleyCanJumpOut(Way way) {
    Played played = new Course(way, 12.1, 15)
        .polygon(10, 14, 12, 20, 14, 14, 14, 20.5, 10, 20.5)
        .keys("100 jump")
        .play(110);
    assertEquals(1, played.last("player.jumps"));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aJumpFromASlopeIsAsHighAsAnyOther(Way way) {
    Played played = new Course(way, 15, 16.5)
        .polygon(10, 20, 20, 15, 20, 20)
        .keys("100 jump")
        .play(130);
    assertEquals(2.25, played.at(99, "player.y") - played.at(117, "player.y"), 0.04);
  }
}
