package foothold.engine.move;

import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.Course;
import foothold.Course.Way;
import foothold.Played;
import foothold.api.Box;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ForgivenessTest {
  private static final String WAYS = "foothold.Course#ways";

  /** The engine can let a head into a ceiling for one tick. */
  private static double bump(Way way) {
    return way.isKinematic() ? 1e-6 : 0.05;
  }

  /** A jump from under a ceiling that begins at x 12, with this much of the head beneath it. */
  private static Course underCorner(Way way, double overlap) {
    return new Course(way, 12 + overlap - way.width() / 2, Course.FLOOR)
        .tiles(12, 17, "###")
        .set("jump.corner_correction", 0.2)
        .keys("5 jump");
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aClippedCornerIsSteppedRound(Way way) {
    Course course = underCorner(way, 0.15);
    Played played = course.play(60);
    assertEquals(2.25, played.last("flight.height"), 0.03);
    assertEquals(12 - way.width() / 2, course.x(played, 60), 0.03);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aSquareHitIsNotForgiven(Way way) {
    assertEquals(
        2 - way.height(), underCorner(way, 0.25).play(60).last("flight.height"), bump(way));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void theStepIsNeverIntoAWall(Way way) {
    Played played = underCorner(way, 0.15)
        .entity("solid", "wall", new Box(8, 10, 12.1 - way.width(), 20))
        .play(60);
    played.assertAlways("abs(player.dx) <= " + way.slack(), 0, "");
    assertEquals(2 - way.height(), played.last("flight.height"), bump(way));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aPressIsKeptForJustTheBuffer(Way way) {
    for (int buffer : List.of(2, 6)) {
      Played played = new Course(way, 10, Course.FLOOR)
          .set("jump.buffer_ticks", buffer)
          .keys("5 jump")
          .keys("36 jump")
          .play(60);
      assertEquals(buffer == 6 ? 2 : 1, played.last("player.jumps"));
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aTapBetweenTwoSlowStepsIsKept(Way way) {
    assertEquals(
        1,
        new Course(way, 10, Course.FLOOR)
            .set("loop.step_rate", 20)
            .keys("4 jump")
            .play(30)
            .last("player.jumps"));
  }
}
