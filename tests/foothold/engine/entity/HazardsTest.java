package foothold.engine.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Course;
import foothold.Course.Way;
import foothold.Played;
import foothold.api.Box;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HazardsTest {
  private static final String WAYS = "foothold.Course#ways";

  @ParameterizedTest
  @MethodSource(WAYS)
  void spikesHurtOnceAndBlockNothing(Way way) {
    Played through =
        new Course(way, 10, 20).moving(6).tiles(12, 19, "^").keys("1-80 right").play(80);
    Played clear = new Course(way, 10, 20).moving(6).keys("1-80 right").play(80);
    assertEquals(75, through.last("player.health"));
    assertEquals(clear.last("player.x"), through.last("player.x"));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void deadlySpikesLeadBackToTheCheckpoint(Way way) {
    Course course = new Course(way, 10, 20)
        .moving(6)
        .entity("checkpoint", "flag", new Box(12, 18, 13, 20))
        .entity("spikes", "pit", new Box(16, 19.5, 17, 20), "damage = 100");
    Played played = course.keys("1-62 right").play(140);
    assertEquals(1, played.last("player.deaths"));
    assertEquals(100, played.last("player.health"));
    assertEquals(12.5, course.x(played, 140), 0.03);
  }

  @ParameterizedTest
  @CsvSource({"18.7, 100", "28.125, 50", "37.6, 0"})
  void aFallHurtsByItsHeight(double height, double health) {
    for (Way way : Course.ways()) {
      Played played = new Course(way, 10, 20 - height).set("fall.damage", true).play(110);
      assertEquals(health, played.all("player.health").min().orElseThrow(), 0.5, way.toString());
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aWalkerIsStompedAtAnySpeed(Way way) {
    for (double height : List.of(1.2, 15.0)) {
      Played played = new Course(way, 10.5, 20 - height)
          .entity("walker", "foe", new Box(10, 19, 11, 20), "speed = 0")
          .play(120);
      assertEquals(0, played.last("foe.alive"));
      assertEquals(100, played.last("player.health"));
      assertTrue(played.all("player.vy").anyMatch(speed -> speed < -11), "it bounces");
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aWalkerHurtsFromTheSide(Way way) {
    Played played = new Course(way, 10, 20)
        .moving(6)
        .entity("walker", "foe", new Box(12, 19, 13, 20), "speed = 0")
        .keys("1-22 right")
        .play(60);
    assertEquals(1, played.last("foe.alive"));
    assertEquals(75, played.last("player.health"));
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aWalkerKeepsToItsHill(Way way) {
    Played played = new Course(way, 2, 20)
        .tiles(10, 14, "../#\\..", "#######")
        .entity("walker", "foe", new Box(10, 14, 11, 15))
        .play(600);
    played.assertAlways("foe.alive and foe.y < 14.3", 0, "");
    assertTrue(
        played.all("foe.x").max().orElseThrow() - played.all("foe.x").min().orElseThrow() > 5.9);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aBrickBreaksFromBelowAndByADash(Way way) {
    Played below = new Course(way, 10.5, 20)
        .tiles(9, 17, "XXX")
        .keys("5 jump")
        .keys("45 jump")
        .play(90);
    assertEquals(2.25, below.last("flight.height"), 0.03);
    Course side = new Course(way, 10, 20)
        .tiles(12, 18, "X", "X")
        .set("dash.enabled", true)
        .keys("1-150 right")
        .keys("90 dash");
    Played played = side.play(150);
    assertEquals(12 - way.width() / 2, side.x(played, 89), 0.03);
    assertTrue(side.x(played, 150) > 14);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void theExitWaitsForEveryCoin(Way way) {
    for (String row : List.of("O.E", "E.O")) {
      Played played = new Course(way, 10, 20)
          .moving(6)
          .tiles(12, 19, row.replace(".", "..."))
          .keys("1-120 right")
          .play(120);
      assertEquals(1, played.last("player.coins"));
      assertEquals(row.startsWith("O") ? 1 : 0, played.last("player.finished"));
    }
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void onlyADashMovesAFirmBlock(Way way) {
    Played played = new Course(way, 10, 20)
        .entity("block", "crate", new Box(12, 19, 13, 20))
        .set("block.pushable", false)
        .set("dash.enabled", true)
        .keys("1-89 right")
        .keys("90 dash")
        .play(160);
    assertEquals(played.at(0, "crate.x"), played.at(89, "crate.x"), 0.03);
    assertEquals(19 - 1, played.all("crate.y").min().orElseThrow(), 0.1);
    assertEquals(
        0.8, (way.mirrored() ? -1 : 1) * (played.last("crate.x") - played.at(89, "crate.x")), 0.2);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void twoWalkersUnderfootGiveOneBounce(Way way) {
    Played played = new Course(way, 10.5, 17)
        .entity("walker", "one", new Box(9.9, 19, 10.9, 20), "speed = 0")
        .entity("walker", "two", new Box(10.1, 19, 11.1, 20), "speed = 0")
        .play(60);
    assertEquals(0, played.last("one.alive") + played.last("two.alive"));
    assertEquals(-12.5, played.all("player.vy").min().orElseThrow(), 0.6);
  }

  @ParameterizedTest
  @MethodSource(WAYS)
  void aPushedBlockNeverPassesThroughAWalker(Way way) {
    Played played = new Course(way, 10, 20)
        .entity("block", "crate", new Box(12, 19, 13, 20))
        .entity("walker", "foe", new Box(14, 19, 15, 20), "speed = 0")
        .keys("1-150 right")
        .play(150);
    played.assertAlways("not foe.alive or abs(foe.x - crate.x) > 0.6", 0, way.toString());
    assertEquals(100, played.last("player.health"));
  }
}
