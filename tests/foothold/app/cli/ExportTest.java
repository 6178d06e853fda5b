package foothold.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.app.student.ExerciseCode;
import foothold.content.export.GameExport;
import foothold.content.files.SceneReader;
import foothold.engine.body.TickContext;
import foothold.engine.catalog.Sockets;
import foothold.engine.expression.Formula;
import foothold.engine.expression.Schema;
import foothold.engine.input.Button;
import foothold.engine.input.InputScript;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.Row;
import foothold.engine.tuning.OwnTechnique;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.reflect.ConstructorUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles exported games, and plays the same keys in them as in Foothold. */
class ExportTest {
  private static final int TICKS = 1500;

  @TempDir
  Path folder;

  /** Seeded key presses that run, jump, climb and drop. */
  private static String keys(long seed) {
    Random random = new Random(seed);
    StringBuilder lines = new StringBuilder();
    for (List<String> group :
        List.of(List.of("right", "right", "left"), List.of("jump"), List.of("up", "up", "down"))) {
      for (int tick = 1 + random.nextInt(30); tick < TICKS - 60; tick += 1 + random.nextInt(30)) {
        int last = tick + random.nextInt(40);
        lines.append(tick + "-" + last + " " + group.get(random.nextInt(group.size())) + "\n");
        tick = last + 1;
      }
    }
    return lines.toString();
  }

  private Path scene(String top) throws IOException {
    return Files.writeString(
        folder.resolve("level.toml"), top + "\n" + GameExport.firstLevel().text());
  }

  /** Only JavaFX is on the class path, so a game that needed the engine would not compile. */
  private URLClassLoader built(Path project) throws IOException {
    Path classes = folder.resolve("classes");
    String javafx = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> entry.contains("openjfx"))
        .collect(Collectors.joining(File.pathSeparator));
    List<String> arguments = new ArrayList<>(
        List.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString(), "-cp", javafx));
    try (Stream<Path> files = Files.walk(project)) {
      files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new)),
        errors.toString(StandardCharsets.UTF_8));
    return new URLClassLoader(
        new URL[] {
          classes.toUri().toURL(), project.resolve("src/main/resources").toUri().toURL()
        },
        ClassLoader.getPlatformClassLoader());
  }

  /** Returns the states that the player was in, over several takes. */
  private Set<String> assertSamePath(Path file, Path... own) throws Exception {
    Path project = folder.resolve("game");
    List<Object> command = new ArrayList<>(List.of("export", project, "--scene", file));
    Stream.of(own).forEach(each -> command.addAll(List.of("--use", each)));
    Run.of(command.toArray()).fine();
    Scene scene = SceneReader.read(file);
    Lane lane = scene
        .lanes()
        .get(0)
        .running(Stream.of(own)
            .<OwnTechnique>map(each -> ExerciseCode.read(each, Sockets.ALL))
            .toList());
    Schema schema = scene.subject().schema();
    Formula state = Formula.ofAnyType("player.state", scene.place(), schema);
    Set<String> states = new TreeSet<>();
    try (URLClassLoader loader = built(project)) {
      for (int seed = 0; seed < 8; seed++) {
        Take take = Take.of(InputScript.parse(keys(seed), scene.place()));
        List<Row> rows = Replay.rows(scene, lane, take, TICKS);
        Object game = ConstructorUtils.invokeConstructor(
            loader.loadClass("game.Game"),
            MethodUtils.invokeStaticMethod(loader.loadClass("game.Level"), "load"));
        Object keys = ConstructorUtils.invokeConstructor(loader.loadClass("game.Keys"));
        for (int tick = 1; tick <= TICKS; tick++) {
          for (Object key : loader.loadClass("foothold.api.Move$Key").getEnumConstants()) {
            MethodUtils.invokeMethod(
                keys,
                take.inputs().at(tick).holds(Button.valueOf(key.toString())) ? "press" : "release",
                key);
          }
          MethodUtils.invokeMethod(game, "update", keys, TickContext.TICK);
          states.add(state.describe(rows.get(tick)));
          for (String field : List.of("player.x", "player.y", "camera.x", "camera.y")) {
            Object point = MethodUtils.invokeMethod(
                game, field.startsWith("player") ? "feet" : "middleOfView");
            assertEquals(
                rows.get(tick).get(schema.slot(field)),
                (double) MethodUtils.invokeMethod(point, field.substring(7)),
                1e-6,
                field + ", seed " + seed + ", tick " + tick);
          }
        }
      }
    }
    return states;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "preset = 'default'",
        "preset = 'plain'",
        "preset = 'celeste'",
        "tuning.jump.air_jumps = 1",
        "tuning.run.slowing = 'multiply'\ntuning.jump.launch = 'add'\ntuning.ladder.top = 'fly'\ntuning.body.width = 0.5\ntuning.camera.smoothing = 'frame'"
      })
  void aGameTakesTheSamePathAsFoothold(String top) throws Exception {
    Set<String> states = assertSamePath(scene(top + "\nstart = [14.5, 12]"));
    assertTrue(states.toString().matches(".*air.*dead.*ground.*ladder.*"), states.toString());
  }

  @Test
  void aGameRunsTheStudentsOwnClasses() throws Exception {
    Path glide = folder.resolve("Player.java");
    Run.of("exercise", "new", "glide", folder.resolve("Glide.java"), "--solution")
        .fine();
    Files.move(folder.resolve("Glide.java"), glide);
    Path resolver = folder.resolve("Body.java");
    Run.of("exercise", "new", "axis-collision", resolver, "--solution").fine();
    Path jump = Files.writeString(folder.resolve("download (2).java"), """
        // This class Game is not public.
        final class Game implements foothold.api.TakeOff {
          private Game() {}

          public double launch(double vy, double speed) { return -1.2 * speed; }
        }
        """);
    assertSamePath(scene("start = [14.5, 12]"), glide, resolver, jump);
  }

  @Test
  void itNamesWhatItLeavesOut() throws IOException {
    Path scene = Files.writeString(folder.resolve("rich.toml"), """
        controller = 'servo'
        tuning = { grapple.enabled = true, surface.belt_speed = 7 }
        map = '''
        P.O.O~/
        ##>>###
        '''
        """);
    Path plate = folder.resolve("MyPlate.java");
    Run.of("exercise", "new", "plate", plate).fine();
    String said = Run.of("export", folder.resolve("game"), "--scene", scene, "--use", plate)
        .fine();
    String readme = Files.readString(folder.resolve("game/README.md"));
    for (String part : List.of(
        "servo",
        "'coin' (2",
        "'water'",
        "slope",
        "grapple.enabled",
        "dash.enabled",
        "surface.belt_speed = 7",
        "MyPlate")) {
      assertTrue(said.contains(part) && readme.contains(part), part + " in " + said);
    }
    assertEquals(
        "......#\n#######\n",
        Files.readString(folder.resolve("game/src/main/resources/level.txt")));
  }

  @Test
  void itHasItsWrapperAndNeverWritesOverAnything() throws IOException {
    Path project = folder.resolve("game");
    Run.of("export", project).fine();
    assertTrue(Files.isExecutable(project.resolve("mvnw")));
    assertTrue(Files.exists(project.resolve(".mvn/wrapper/maven-wrapper.properties")));
    Files.writeString(project.resolve("README.md"), "mine");
    assertTrue(Run.of("export", project).refused().contains("already something here"));
    assertEquals("mine", Files.readString(project.resolve("README.md")));
  }
}
