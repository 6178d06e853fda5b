package foothold.content.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.engine.controller.ServoController;
import foothold.engine.problem.BadInput;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each mistake is reported at its own line, with what would mend it. */
class WrongSceneTest {
  private static final String MAP = "map = '''\n.P..\n####\n'''\n";
  private static final int MAP_LINES = 4;

  /** What follows the map, the line of the mistake within that, and part of the advice. */
  static Stream<Arguments> mistakes() {
    return Stream.of(
        Arguments.of("title = A jump", 1, "\"A jump\", in quotes"),
        Arguments.of("title = \"A jump", 1, "close the quotes"),
        Arguments.of("title = “A jump”", 1, "plain quotes"),
        Arguments.of("[tuning]\njump.speed = 1,5", 2, "did you mean 1.5"),
        Arguments.of("[tuning]\njump.cut = .5", 2, "did you mean 0.5"),
        Arguments.of("[tuning]\ndash.enabled = True", 2, "small letters"),
        Arguments.of("[tuning", 1, "close the bracket"),
        Arguments.of("ticks =\u00A05", 1, "non-breaking"),
        Arguments.of("ticks: 5", 1, "ticks = 5"),
        Arguments.of("ticks = 5\nticks = 6", 2, "keep only one"),
        Arguments.of("\n# once\nticks = 5\nticks = 6", 4, "at line " + (MAP_LINES + 3)),
        Arguments.of("'a" + ".".repeat(3000) + "' = 1", 1, "more than 16 dots"),
        Arguments.of("ticks = 5\nTicks = 6", 2, "keep only one"),
        Arguments.of("[tuning]\njump.speed = 5\n\"jump.speed\" = 6", 3, "keep only one"),
        Arguments.of("titel = 'x'", 1, "did you mean 'title'"),
        Arguments.of("[[lane]]\nname = 'a'\nrole = 'bugg'", 3, "did you mean 'bug'"),
        Arguments.of("[[callout]]\nwhen = 'true'", 1, "text"),
        Arguments.of("[[callout]]\ntext = 'at {player.x'", 2, "no partner"),
        Arguments.of("[[callout]]\ntext = 'at {player.xx}'", 2, "did you mean 'player.x'"),
        Arguments.of("[[callout]]\ntext = '{ticks while player.x}'", 2, "compare it"),
        Arguments.of("[[callout]]\ntext = 'a'\non = 'playr'", 3, "did you mean 'player'"),
        Arguments.of("[[callout]]\ntext = 'a'\npressed = 'jupm'", 3, "did you mean 'jump'"),
        Arguments.of("[[callout]]\ntext = 'a'\non = 'player'\nat = [1, 1]", 4, "keep only one"),
        Arguments.of("[magnifier]\nat = [1]", 2, "an x and a y"),
        Arguments.of("[show]\nframe = [0, 0, 4]", 2, "four numbers"),
        Arguments.of("[show]\nask = 'a'\nchoices = ['one']", 3, "from 2 to 5"),
        Arguments.of("[show]\nask = 'a'\nchoices = ['x', 'y']\ncorrect = 0", 4, "did you mean 1"),
        Arguments.of("[show]\nexplain = ['ForgivingJmp']", 2, "did you mean 'ForgivingJump'"),
        Arguments.of("format = 2\nwings = 1", 1, "newer"),
        Arguments.of("controller = 'velocty'", 1, "did you mean 'velocity'"),
        Arguments.of("preset = 'plane'", 1, "did you mean 'plain'"),
        Arguments.of("inputs = '''\n1-5 right\n6 jupm\n'''", 3, "did you mean 'jump'"),
        Arguments.of("inputs = '9-2 right'", 1, "did you mean 2-9"),
        Arguments.of("inputs = '1-99999 right'", 1, "did you mean 36000"),
        Arguments.of("[tuning]\njump.sped = 5", 2, "did you mean 'jump.speed'"),
        Arguments.of("[tuning]\ngravity = 5", 2, "did you mean 'fall.gravity'"),
        Arguments.of("[tuning]\njump.speed = nan", 2, "finite"),
        Arguments.of("[tuning]\njump.speed = inf", 2, "finite"),
        Arguments.of("[tuning]\njump.speed = 1001", 2, "did you mean 1000"),
        Arguments.of("[tuning]\nbody.width = 0", 2, "did you mean 0.05"),
        Arguments.of("[tuning]\njump.speed = '5'", 2, "without quotes"),
        Arguments.of("[tuning]\njump.coyote_ticks = 2.4", 2, "did you mean 2?"),
        Arguments.of("[[entity]]\ntype = 'platfrom'", 2, "did you mean 'platform'"),
        Arguments.of(
            "[[entity]]\ntype = 'platform'\nat = [0, 0]\nrunning = 'player.x'", 4, "compare it"),
        Arguments.of("[[expect]]\nalways = 'player.x + true > 1'", 2, "where a number is needed"),
        Arguments.of("[[expect]]\nalways = 'player.groundd'", 2, "did you mean 'player.grounded'"),
        Arguments.of(
            "[[expect]]\nalways = \"player.state == 'lader'\"", 2, "did you mean 'ladder'"),
        Arguments.of("[[expect]]\nalways = 'player.x = 1'", 2, "did you mean '=='"),
        Arguments.of("[[expect]]\nlane = 'mian'\never = 'true'", 2, "did you mean 'main'"),
        Arguments.of("[[expect]]\nticks = '1-500'\never = 'true'", 2, "ticks = 500"),
        Arguments.of("[[expect]]\nwhy = 'x'", 1, "ever, always or finally"),
        Arguments.of(
            "[[entity]]\ntype = 'solid'\npoints = [[0, 0], [2, 2], [2, 0], [0, 3]]",
            3,
            "in order around the shape"),
        Arguments.of(
            "[[entity]]\ntype = 'solid'\npoints = [[0, 0], [1, 1], [2, 2]]", 3, "not in a line"),
        Arguments.of("[[entity]]\ntype = 'solid'\npoints = []", 3, "three or more"),
        Arguments.of("[[entity]]\ntype = 'barrier'\nat = [0, 0]", 1, "passable = [1, 0]"),
        Arguments.of(
            "[[entity]]\ntype = 'barrier'\nat = [0, 0]\npassable = [1, 'tik']",
            4,
            "did you mean 'tick'"),
        Arguments.of(
            "[[entity]]\ntype = 'door'\nat = [0, 0]\nopen_direction = [0, 0]", 4, "cannot be zero"),
        Arguments.of("[[entity]]\ntype = 'pivot'\nat = [0, 0]\ntilt = true", 4, "? 1 : 0"),
        Arguments.of("[[lane]]\n".repeat(5), 5, "limit of 4"),
        Arguments.of("[show]\noverlays = ['trial']", 2, "did you mean 'trail'"));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeIsPlacedAndExplained(String text, int line, String advice) {
    String report =
        assertThrows(BadInput.class, () -> Played.scene(MAP + text + "\n")).report();
    assertTrue(report.startsWith("test.toml:" + (MAP_LINES + line) + ":"), report);
    assertTrue(report.contains("did you mean"), report);
    assertTrue(report.contains(advice), report);
  }

  @Test
  void anUnknownGlyphIsPlacedToTheColumn() {
    String report = assertThrows(
            BadInput.class, () -> Played.scene("map = '''\n  .P..\n  ##%#\n'''"))
        .report();
    assertTrue(report.startsWith("test.toml:3:5: unknown glyph '%'; did you mean"), report);
  }

  @Test
  void aSlopeThatWouldJoinTwoRowsIsRefused() {
    String report = assertThrows(
            BadInput.class, () -> Played.scene("map = \"\"\"\n.P..\n###\\ \n####\n\"\"\""))
        .report();
    assertTrue(report.startsWith("test.toml:3:4:") && report.contains("between '''"), report);
    assertEquals(
        List.of(".P..", "###\\", "####"),
        SceneReader.mapRows(Played.scene("map = \"\"\"\n.P..\n###\\\\\n####\n\"\"\"")));
  }

  @Test
  void aMistakeIsPlacedBelowAnyNumberOfCommentsAndBlankLines() {
    String text = MAP + "# it's gone\n\n".repeat(10_000) + "titel = '#'\n";
    String report = assertThrows(BadInput.class, () -> Played.scene(text)).report();
    assertTrue(report.startsWith("test.toml:" + (MAP_LINES + 20_001) + ":1:"), report);
  }

  @Test
  void whatIsFarTooLargeIsRefusedWithItsLimit() {
    Map.of(
            MAP + "a = [" + "1,".repeat(300_000) + "]",
            "limit of 500000",
            MAP + "inputs = '''\n" + "1-36000 left\n".repeat(30) + "'''",
            "limit of 1000000",
            "map = 'P" + "O".repeat(6000) + "'",
            "limit of 5000")
        .forEach((text, limit) -> assertTrue(
            assertThrows(BadInput.class, () -> Played.scene(text)).report().contains(limit),
            limit));
  }

  @Test
  void aMapTooWideForTheEngineIsRefusedOnlyThere() {
    String wide = "map = '''\nP\n" + "#".repeat(2001) + "\n'''";
    assertEquals(1, Played.of(wide).last("player.y"));
    assertTrue(assertThrows(BadInput.class, () -> Played.of(wide, ServoController.KIND))
        .report()
        .contains("2000 tiles"));
  }
}
