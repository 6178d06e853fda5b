package foothold.files;

import foothold.catalog.Catalog;
import foothold.diagram.Diagram;
import foothold.entity.Key;
import foothold.entity.Placement;
import foothold.expression.Schema;
import foothold.geometry.Vec;
import foothold.scene.Figure;
import foothold.scene.Level;
import foothold.scene.Subject;
import foothold.tuning.Range;
import foothold.tuning.Unit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the keys of a scene that say what is on the stage. */
final class SubjectReader {
  static final List<String> LEVEL_KEYS =
      List.of("map", "start", "start_velocity", "view", "entity", "inputs", "ticks", "save");

  /** The most that the camera takes in, unless the scene says otherwise. */
  private static final Vec USUAL_VIEW = new Vec(24, 13.5);

  private static final Range VIEW = new Range(1, 200);
  private static final int MOST_ENTITIES = 5000;

  private SubjectReader() {}

  static Subject read(Table scene) {
    Optional<Value> diagram = scene.find("diagram");
    if (diagram.isEmpty()) {
      return level(scene);
    }
    for (String key : LEVEL_KEYS) {
      scene.find(key).ifPresent(value -> {
        throw value.mistake(
            "belongs to a level, and this scene is a diagram; did you mean to remove one of them?");
      });
    }
    return new Figure(diagram.get().among(Catalog.DIAGRAMS, Diagram::name, "diagram"));
  }

  static void checkCount(int entities, Value map) {
    if (entities > MOST_ENTITIES) {
      throw map.mistake("is past its limit of " + MOST_ENTITIES
          + " entities, coins included; did you mean fewer?");
    }
  }

  private static Level level(Table scene) {
    Value written = scene.require("map", "'''...''', with a row of tiles on each line");
    MapText map = MapText.read(written);
    Vec start = scene.find("start").map(value -> value.pair(Key.ANYWHERE)).orElse(map.start());
    if (start == null) {
      throw written.mistake(
          "has no start; did you mean to put a P in it, or to add start = [x, y]?");
    }
    double fastest = Unit.SPEED.limit().high();
    Vec velocity = scene
        .find("start_velocity")
        .map(value -> value.pair(new Range(-fastest, fastest)))
        .orElse(Vec.ZERO);
    Vec view = scene
        .find("view")
        .map(value -> value.pair(VIEW))
        .orElse(new Vec(
            Math.min(USUAL_VIEW.x(), map.tiles().width()),
            Math.min(USUAL_VIEW.y(), map.tiles().height())));
    List<Placement> entities = Stream.concat(
            EntityReader.read(scene.list("entity")).stream(), map.entities().stream())
        .toList();
    checkCount(entities.size(), written);
    Level level = new Level(
        map.tiles(), start, velocity, entities, view, SaveFile.values(scene.table("save")));
    Schema schema = level.schema();
    entities.forEach(entity -> entity
        .wiredKeys()
        .forEach(key -> entity
            .wire(key, 0, schema)
            .read(entity.get(key).text(), entity.get(key).place())));
    return level;
  }
}
