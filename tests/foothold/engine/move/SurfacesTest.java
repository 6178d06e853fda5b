package foothold.engine.move;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Course;
import foothold.Course.Way;
import foothold.Played;
import foothold.api.Box;
import java.util.Collections;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SurfacesTest {
  private static final String WAYS = "foothold.Course#ways";

  private static Course on(Way way, String glyph) {
    return new Course(way, 30.3, 20).tiles(10, 20, glyph.repeat(80));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aSlideOnIceNeverEnds(Way way) {
    Played played = on(way, "I").moving(4).play(200);
    assertEquals(4, Math.abs(played.last("player.vx")), 0.01);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void stickyGroundSlowsTheRunAndLowersTheJump(Way way) {
    Played played = on(way, "S").keys("1-200 right").keys("201 jump").play(240);
    assertEquals(6 * 0.35, Math.abs(played.at(200, "player.vx")), 0.03);
    assertEquals(9 * 9 / 100.0, 20 - played.all("player.y").min().orElseThrow(), 0.03);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aTravelatorCarriesPlayersAndBlocksSteadilyOverItsSeams(Way way) {
    Course course = on(way, ">").entity("block", "crate", new Box(40, 19, 41, 20));
    course
        .play(300)
        .assertAlways(
            "abs(player.dx - " + course.sign() + " * 0.05) < 0.001 and abs(crate.vx - "
                + course.sign() + " * 3) < 0.05",
            60,
            "");
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aBodyFloatsWhereLiftEqualsWeightAndCanDiveAndLeap(Way way) {
    Played played = new Course(way, 15, 13)
        .tiles(10, 14, Collections.nCopies(6, "~".repeat(10)).toArray(String[]::new))
        .keys("301-360 down")
        .keys("700 jump")
        .play(740);
    assertEquals(14 + way.height() / 1.3, played.at(300, "player.y"), 0.02);
    assertTrue(played.at(360, "player.y") > 16.5);
    played.assertAlways("player.state == 'swim' or tick >= 700", 60, "");
    assertTrue(played.at(715, "player.y") < 13.9);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aBodyComesToRestWhereTwoBeltsMeet(Way way) {
    new Course(way, 12, 20)
        .tiles(10, 20, ">>>><<<<")
        .play(400)
        .assertAlways("abs(player.dx) < 0.001", 340, "");
  }
}
