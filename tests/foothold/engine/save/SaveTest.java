package foothold.engine.save;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.content.files.AtomicFile;
import foothold.content.files.SaveFile;
import foothold.content.files.SceneReader;
import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import foothold.engine.controller.KinematicController;
import foothold.engine.input.InputScript;
import foothold.engine.input.InputTape;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.Row;
import foothold.engine.simulation.SavedGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SaveTest {
  private static final Path PUZZLE = Path.of("chapters/11-wiring/puzzle.toml");

  /** The block is on the plate, the plank is turning, and one switch is on. */
  private static final int MIDDLE = 330;

  @TempDir
  Path folder;

  static List<ControllerKind> controllers() {
    return Catalog.CONTROLLERS;
  }

  private static Scene puzzle(ControllerKind controller) {
    return SceneReader.read(PUZZLE).withLanes(lane -> lane.with(controller));
  }

  private static Take solution(Scene scene) {
    return Take.of(scene.challenges().get(0).solution().inputs());
  }

  private Save throughAFile(Save save) {
    SaveFile.write(folder.resolve("game.save"), save);
    return SaveFile.read(folder.resolve("game.save"));
  }

  @Test
  void thePuzzleCanBeFinishedFromAnySaveMadeOnTheGround() {
    Scene scene = puzzle(KinematicController.KIND);
    Take take = solution(scene);
    List<Row> whole = Replay.rows(scene, scene.lanes().get(0), take, 600);
    for (int saved : List.of(140, 200, MIDDLE, 380, 520)) {
      Scene loaded = SavedGames.startingFrom(
          scene, throughAFile(SavedGames.at(scene, scene.lanes().get(0), take, saved)));
      assertEquals(List.of(), SavedGames.warnings(loaded));
      Take rest = Take.of(InputTape.of(
          IntStream.rangeClosed(saved + 1, 600).mapToObj(take.inputs()::at).toList()));
      Played after =
          new Played(loaded, Replay.rows(loaded, loaded.lanes().get(0), rest, 600 - saved));
      for (String field : List.of(
          "player.x",
          "player.y",
          "player.coins",
          "plank.angle",
          "door1.openness",
          "vault.openness",
          "plate1.count")) {
        assertEquals(
            new Played(scene, whole).last(field),
            after.last(field),
            0.01,
            field + " from " + saved);
      }
      assertEquals(1, after.last("player.coins"));
    }
  }

  @ParameterizedTest
  @MethodSource("controllers")
  void aSaveLoadsUnderEveryController(ControllerKind saver) {
    Scene scene = puzzle(saver);
    Take take = Take.of(InputScript.parse("1-60 right", Place.of("test")));
    Save save = throughAFile(SavedGames.at(scene, scene.lanes().get(0), take, 300));
    for (ControllerKind loader : Catalog.CONTROLLERS) {
      Scene loaded = SavedGames.startingFrom(puzzle(loader), save);
      Save later = SavedGames.at(loaded, loaded.lanes().get(0), Take.of(InputTape.EMPTY), 60);
      for (int index = 0; index < save.entries().size(); index++) {
        Save.Entry before = save.entries().get(index);
        Object after = later.entries().get(index).value();
        if (before.value() instanceof Boolean) {
          assertEquals(before.value(), after, before.name());
        } else if (!before.name().equals("player.seconds")) {
          assertEquals(
              (Double) before.value(),
              (Double) after,
              0.05,
              before.name() + " under " + loader.name());
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("controllers")
  void aLoadedPivotIsSolidWhereItIsDrawn(ControllerKind controller) {
    Played played = Played.of(
        "map = '''\n......\n......\n......\n......\n......'''\nstart = [4, 0.5]\nticks = 90\n[save]\nplank.angle = 20\n[[entity]]\ntype = 'pivot'\nid = 'plank'\nat = [0, 2]\nsize = [6, 0.2]\ntilt_speed = 0",
        controller);
    assertEquals(2.22, played.last("player.y"), 0.06);
  }

  @Test
  void aFileCutShortAnywhereIsRefusedAndLeftAlone() throws IOException {
    Scene scene = puzzle(KinematicController.KIND);
    throughAFile(SavedGames.at(scene, scene.lanes().get(0), solution(scene), MIDDLE));
    Path file = folder.resolve("game.save");
    String whole = Files.readString(file).strip();
    for (int length = 0; length < whole.length(); length += 3) {
      Files.writeString(file, whole.substring(0, length));
      assertTrue(
          assertThrows(BadInput.class, () -> SaveFile.read(file)).report().contains("game.save"));
      assertEquals(whole.substring(0, length), Files.readString(file));
    }
  }

  @Test
  void aNewerFormatIsRefusedByItsNumber() throws IOException {
    Path file = Files.writeString(folder.resolve("new.save"), "format = 2\nsomething_new = 1\n");
    assertTrue(assertThrows(BadInput.class, () -> SaveFile.read(file))
        .report()
        .contains("new.save:1:10: format 2 is newer"));
  }

  @Test
  void whatCannotBeUsedIsSkippedWithItsLine() throws IOException {
    Path file = Files.writeString(
        folder.resolve("old.save"),
        "format = 1\n[save]\ndoor2.state = true\nvault.openness = 7\nswitch1.state = true\n[end]\n");
    Scene loaded = SavedGames.startingFrom(puzzle(KinematicController.KIND), SaveFile.read(file));
    assertEquals(
        List.of(
            file + ":4:1: warning: vault.openness cannot be 7.0, and is skipped",
            file + ":3:1: warning: door2.state is not in this level, and is skipped"),
        SavedGames.warnings(loaded));
    assertEquals(1, Played.of(loaded).at(0, "switch1.state"));
  }

  @Test
  void writingLeavesOneWholeFileOrSaysWhyNot() throws IOException {
    AtomicFile.write(folder.resolve("a"), "old");
    AtomicFile.write(folder.resolve("a"), "new");
    assertThrows(BadInput.class, () -> AtomicFile.write(folder.resolve("missing/a"), "x"));
    assertThrows(BadInput.class, () -> AtomicFile.write(folder, "x"));
    assertEquals("new", Files.readString(folder.resolve("a")));
    assertEquals(List.of("a"), List.of(folder.toFile().list()));
  }

  private static Played resumed(String toml, ControllerKind controller, int tick) {
    Scene scene = Played.scene(toml).withLanes(lane -> lane.with(controller));
    return Played.of(SavedGames.startingFrom(
        scene, SavedGames.at(scene, scene.lanes().get(0), scene.take(), tick)));
  }

  @ParameterizedTest
  @MethodSource("controllers")
  void aFallThatIsSavedHalfwayHurtsAsMuch(ControllerKind controller) {
    String toml = "ticks = 120\nmap = '''\nP\n" + ".\n".repeat(25) + "#'''";
    assertEquals(
        Played.of(toml, controller).last("player.health"),
        resumed(toml, controller, 50).last("player.health"),
        0.5);
  }

  @ParameterizedTest
  @MethodSource("controllers")
  void aPlayerSavedCrouchingInATunnelIsLoadedThere(ControllerKind controller) {
    String toml =
        "ticks = 5\ninputs = '1-200 right down'\nmap = '''\n...######################\n...######################\nP\n#########################'''\n[tuning]\ncrouch.enabled = true\nbody.height = 1.4";
    Played played = resumed(toml, controller, 150);
    assertTrue(played.at(0, "player.x") > 4.5, "it is in the tunnel");
    played.assertAlways(
        "player.deaths == 0 and abs(player.y - 3) < 0.03 and player.overlap < 0.03",
        0,
        controller.name());
  }
}
