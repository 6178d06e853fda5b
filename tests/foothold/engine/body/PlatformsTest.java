package foothold.engine.body;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Course;
import foothold.Course.Way;
import foothold.Played;
import foothold.api.Box;
import foothold.api.Vector2;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlatformsTest {
  private static final String WAYS = "foothold.Course#ways";

  @ParameterizedTest
  @MethodSource(WAYS)
  void aRiderStaysOnALiftAsItTurnsRound(Way way) {
    for (double speed : List.of(1.0, 6.0, 20.0)) {
      Played played = new Course(way, 12, 4)
          .platform(new Box(-20, 4, 40, 4.5), new Vector2(2, 10), speed)
          .play(300);
      if (way.isForce()) {
        // It has no code for lifts, so only gravity brings it down to one.
        played.assertAlways("player.y < lift.y + 0.05", 0, "at " + speed);
      } else {
        played.assertAlways("player.grounded and abs(player.y - lift.y) < 0.03", 0, "at " + speed);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aPlatformPushesAndThenCrushesAgainstAWall(Way way) {
    for (double speed : List.of(2.0, 9.0)) {
      Course course = new Course(way, 10, 20)
          .tiles(14, 17, "#", "#", "#")
          .platform(new Box(6, 18, 8, 20), new Vector2(6, 0), speed);
      int pinned = (int) ((6 - way.width()) / speed * 60);
      Played played = course.play(pinned + (int) (0.5 / speed * 60) + 1);
      assertEquals(0, played.at(pinned - 1, "player.deaths"));
      assertTrue(course.x(played, pinned - 1) > 13.7 - way.width() / 2);
      assertEquals(1, played.last("player.deaths"), "at " + speed);
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aPressCrushesOntoTheFloor(Way way) {
    int touches = (int) ((4 - way.height()) * 20);
    Played played = new Course(way, 10, 20)
        .platform(new Box(8, 15, 12, 16), new Vector2(0, 4), 3)
        .play(touches + 9);
    assertEquals(
        List.of(0.0, 1.0),
        List.of(played.at(touches - 1, "player.deaths"), played.last("player.deaths")));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aPlatformPushesABodyUpASlopeWithoutHarm(Way way) {
    Course course = new Course(way, 9, 20)
        .polygon(10, 20, 18, 17, 30, 17, 30, 20)
        .platform(new Box(6, 14, 8, 20), new Vector2(6, 0), 3);
    Played played = course.play(120);
    assertEquals(0, played.last("player.deaths"));
    assertTrue(course.x(played, 120) > 14);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aRiderKeepsItsPlaceOnAPivot(Way way) {
    for (int speed : List.of(15, 60)) {
      Course course = new Course(way, 12, 10)
          .entity(
              "pivot",
              "plank",
              new Box(6, 10, 14, 10.4),
              "tilt_speed = " + speed,
              "tilt = 'tick % 240 < 120 ? 1 : -1'");
      Played played = course.play(480);
      played.assertAlways(
          "player.deaths == 0 and player.overlap < 0.03"
              + (way.isForce() ? "" : " and player.grounded"),
          0,
          "at " + speed);
      assertEquals(12, course.x(played, 480), way.isForce() ? 1.5 : 0.6);
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aBlockIsPushedOntoAPlateAndHoldsADoorOpen(Way way) {
    Played played = new Course(way, 8, 20)
        .tiles(10, 19, "B")
        .tiles(16, 18, "#", "#")
        .entity("plate", "plate", new Box(13, 19.8, 17, 20))
        .entity("door", "door", new Box(30, 18, 31, 20), "state = 'plate.state'")
        .keys("1-500 right")
        .keys("501-600 left")
        .play(620);
    assertEquals(
        List.of(1.0, 1.0, 1.0),
        List.of(
            played.last("plate.count"), played.last("plate.depth"), played.last("door.openness")));
    assertEquals(2, played.all("plate.count").max().orElseThrow());
    assertEquals(16, played.last("door.y"), 1e-9);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void blocksStackRideALiftAndCarryThePlayer(Way way) {
    Played played = new Course(way, 10.5, 12)
        .entity("block", "lower", new Box(10, 14, 11, 15))
        .entity("block", "upper", new Box(10, 12.5, 11, 13.5))
        .platform(new Box(8, 15, 13, 15.5), new Vector2(4, -8), 1)
        .play(300);
    assertEquals(played.last("lift.y") - 2, played.last("upper.y"), 0.05);
    assertEquals(played.last("upper.y"), played.last("player.y"), 0.05);
    assertEquals(
        played.at(0, "upper.x") - played.at(0, "lift.x"),
        played.last("upper.x") - played.last("lift.x"),
        0.2);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aBodyThatIsPushedIntoABlockPushesIt(Way way) {
    Played played = new Course(way, 10, 20)
        .tiles(12, 19, "B")
        .platform(new Box(6, 18, 8, 20), new Vector2(8, 0), 2)
        .play(200);
    assertEquals(0, played.last("player.deaths"));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aSmallPlateIsWalkedOntoAndKnowsWhoStartsOnIt(Way way) {
    for (double height : List.of(0.1, 0.25, 0.5)) {
      Box plate = new Box(12, 20 - height, 13, 20);
      assertEquals(
          1,
          new Course(way, 10, 20)
              .entity("plate", "plate", plate)
              .keys("1-120 right")
              .play(120)
              .all("plate.count")
              .max()
              .orElseThrow());
      assertEquals(
          1,
          new Course(way, 12.5, plate.top())
              .entity("plate", "plate", plate)
              .play(0)
              .last("plate.count"));
    }
  }
}
