package foothold.sturdy;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import foothold.Played;
import foothold.content.files.SaveFile;
import foothold.content.files.SceneReader;
import foothold.content.files.TextFile;
import foothold.content.lesson.Book;
import foothold.content.lesson.LinkCheck;
import foothold.content.tiled.Import;
import foothold.engine.controller.ControllerKind;
import foothold.engine.controller.KinematicController;
import foothold.engine.controller.ServoController;
import foothold.engine.expression.Formula;
import foothold.engine.expression.Type;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.SavedGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every reader, given a damaged file, ends in a result that can be used or in a message that names the file. */
@Tag("sweep")
class DamagedFilesTest {
  private static final int TRIES = Integer.getInteger("mutants", 600);

  private static final String XML = """
      <?xml version="1.0" encoding="UTF-8"?>
      <map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16" infinite="0">
       <tileset firstgid="1" name="rock" tilewidth="16" tileheight="16" tilecount="4">
        <tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
        <tile id="2"><properties><property name="ladder" type="bool" value="true"/></properties></tile>
       </tileset>
       <layer name="Ground" width="4" height="3"><data encoding="csv">0,0,0,3,0,0,2147483650,3,1,1,1,1</data></layer>
       <group name="More" offsetx="8" offsety="4">
        <layer name="Coins" width="1" height="1"><data encoding="base64">AQAAAA==</data></layer>
        <objectgroup name="Collision">
         <object type="player" x="4" y="8" width="12" height="16"/>
         <object x="20" y="10" width="20" height="4" rotation="15"/>
         <object x="30" y="2"><polyline points="0,0 10,3 22,1"/></object>
         <object name="spikes" gid="1" x="40" y="30" width="16" height="16"/>
        </objectgroup>
       </group>
      </map>
      """;

  private static final String JSON = """
      {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 10, "tileheight": 10, "infinite": true,
       "tilesets": [{"firstgid": 1, "name": "rock", "tiles": [{"id": 0, "type": "solid"}]}],
       "layers": [
        {"type": "tilelayer", "name": "Ground",
         "chunks": [{"x": -2, "y": 0, "width": 2, "height": 2, "data": [0, 0, 1, 1]}]},
        {"type": "objectgroup", "name": "Platforms", "offsetx": 5,
         "properties": [{"name": "one-way", "type": "bool", "value": true}],
         "objects": [{"x": 0, "y": 0, "width": 20, "height": 3},
          {"x": 5, "y": 5, "polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 0}, {"x": 4, "y": 6}]}]}]}
      """;

  @TempDir
  Path folder;

  @Test
  void scenes() {
    List<String> samples =
        Played.filesUnder("chapters").stream().map(TextFile::read).toList();
    damage("scene.toml", samples, file -> play(SceneReader.read(file)));
  }

  @Test
  void entities() {
    damage("scene.toml", List.of(Playground.LEVEL), file -> play(SceneReader.read(file)));
  }

  @Test
  void expressions() {
    Played played = Played.of("ticks = 0\n" + Playground.LEVEL);
    List<String> samples = List.of(
        "not plate.state and (player.x % 2 > 0.5 ? 1 : -1) * hypot(3, player.vy) <= 4 / tick",
        "player.state == 'air' || min(1, abs(-2)) != 3 ^ true");
    damage(
        "formula.txt",
        samples,
        file -> Formula.of(
                Type.BOOLEAN,
                TextFile.read(file),
                Place.of(file.toString()),
                played.scene().subject().schema())
            .holds(played.rows().get(0)));
  }

  @Test
  void savedGames() {
    Scene scene = Played.scene(Playground.toml(new Random(1)));
    Path whole = folder.resolve("whole.toml");
    SaveFile.write(whole, SavedGames.at(scene, scene.lanes().get(0), scene.take(), 100));
    damage(
        "save.toml",
        List.of(TextFile.read(whole)),
        file -> play(SavedGames.startingFrom(scene, SaveFile.read(file))));
  }

  @Test
  void lessons() throws IOException {
    Files.writeString(folder.resolve("demo.toml"), Playground.LEVEL);
    String own =
        "---\na: 1\n---\n# 1 Mine\n\n## First\n\n<!-- a --> ![a](a%20b.png) [b](#first) [A scene](demo.toml), [its source](../../src/foothold/move/JumpHeight.java#cut),\n[a chapter](../03-collision/README.md) and [a site](https://example.org).\n\n> 1. *one*\n\n| a | b |\n|---|---|\n| `1` | 2 |\n\n## Deeper: second\n";
    damage("README.md", List.of(own), file -> {
      LinkCheck.of(file);
      Book.read(folder).files();
    });
  }

  @Test
  void tiledMaps() {
    damage(
        "level.map", List.of(XML, JSON), file -> play(Import.of(file, Map.of()).scene()));
  }

  private void damage(String name, List<String> samples, Consumer<Path> use) {
    Path file = folder.resolve(name);
    int refused = 0;
    for (int seed = 0; seed < TRIES; seed++) {
      String text =
          Mutant.of(samples.get(seed % samples.size()), new Random(new Random(seed).nextLong()));
      try {
        Files.writeString(file, text);
        use.accept(file);
      } catch (BadInput bad) {
        refused++;
        String report = bad.report();
        assertTrue(
            report.contains(name) && report.length() < 1500 && !report.contains("Exception"),
            "seed " + seed + ": " + report);
      } catch (IOException | RuntimeException | StackOverflowError failure) {
        fail("seed " + seed + ":\n" + text, failure);
      }
    }
    assertTrue(
        refused > 0 && refused < TRIES, "some damage should matter, and some not: " + refused);
  }

  /** Under the kinematic body and one of the engine's, for long enough to land. */
  private static void play(Scene scene) {
    for (ControllerKind controller : List.of(KinematicController.KIND, ServoController.KIND)) {
      Replay.rows(
          scene, scene.lanes().get(0).with(controller), scene.take(), Math.min(scene.ticks(), 30));
    }
  }
}
