package foothold;

import static org.junit.jupiter.api.Assertions.fail;

import foothold.api.Vector2;
import foothold.content.files.SceneReader;
import foothold.engine.controller.ControllerKind;
import foothold.engine.expression.Formula;
import foothold.engine.expression.Type;
import foothold.engine.problem.Place;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.Row;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** One lane of a scene, run to its end, so that a test can ask about any tick. */
public record Played(Scene scene, List<Row> rows) {
  public static Scene scene(String toml) {
    return SceneReader.parse("test.toml", toml);
  }

  public static Played of(String toml) {
    return of(scene(toml));
  }

  public static Played of(String toml, ControllerKind controller) {
    return of(scene(toml).withLanes(lane -> lane.with(controller)));
  }

  public static Played of(Scene scene) {
    return new Played(scene, Replay.rows(scene, scene.lanes().get(0), scene.take(), scene.ticks()));
  }

  public double at(int tick, String field) {
    return rows.get(tick).get(scene.subject().schema().slot(field));
  }

  public double last(String field) {
    return at(rows.size() - 1, field);
  }

  public DoubleStream all(String field) {
    int slot = scene.subject().schema().slot(field);
    return rows.stream().mapToDouble(row -> row.get(slot));
  }

  /** Fails on the first tick, from {@code first} on, at which an expression does not hold. */
  public void assertAlways(String expression, int first, String context) {
    Formula formula =
        Formula.of(Type.BOOLEAN, expression, Place.of("test"), scene.subject().schema());
    for (int tick = first; tick < rows.size(); tick++) {
      if (!formula.holds(rows.get(tick))) {
        fail(context + " tick " + tick + " at " + feet(tick) + ": "
            + formula.describeInputs(rows.get(tick), 9));
      }
    }
  }

  public Vector2 feet(int tick) {
    return new Vector2(at(tick, "player.x"), at(tick, "player.y"));
  }

  /** The scene files under a folder of the project. */
  public static List<Path> filesUnder(String folder) {
    try (Stream<Path> all = Files.walk(Path.of(folder))) {
      return all.filter(path -> path.toString().endsWith(".toml")).sorted().toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
