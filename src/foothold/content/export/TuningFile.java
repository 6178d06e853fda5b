package foothold.content.export;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.body.Body;
import foothold.engine.catalog.Catalog;
import foothold.engine.problem.Names;
import foothold.engine.problem.Place;
import foothold.engine.scene.Level;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import foothold.engine.world.Depenetration;
import foothold.engine.world.World;
import java.util.regex.Pattern;

/** The game's {@code Tuning.java}. Each constant in the template ends in a comment that names its tunable. */
record TuningFile(String template, Level level, Tuning tuning) {
  private static final Pattern CONSTANT =
      Pattern.compile("(static final (\\w+) \\w+ = ).*; // (\\S+)");

  String text() {
    return CONSTANT
        .matcher(template)
        .replaceAll(
            line -> line.group(1) + value(line.group(3), line.group(2)) + "; // " + line.group(3));
  }

  boolean holds(String key) {
    return CONSTANT.matcher(template).results().anyMatch(line -> line.group(3).equals(key));
  }

  private String value(String key, String type) {
    return switch (key) {
      case "start" -> vector(start());
      case "start_velocity" -> vector(level.startVelocity());
      case "view" -> vector(level.view());
      default -> {
        Object value = tuning.get(Names.<Tunable<?>>find(
            Catalog.tunables(Catalog.FEATURES),
            Tunable::key,
            key,
            "tunable",
            Place.of("Tuning.java")));
        yield value instanceof Double number && type.equals("int")
            ? String.valueOf(number.intValue())
            : value.toString();
      }
    };
  }

  /** Foothold moves a start that is inside a solid, and the game's tiles can be more solid than the scene's. */
  private Vector2 start() {
    Vector2 shift = Depenetration.shiftToFit(
        Box.standingOn(level.start(), Body.sizeUnder(tuning)),
        new World(LevelFile.squared(level.map())));
    return shift == null ? level.start() : level.start().plus(shift);
  }

  private static String vector(Vector2 value) {
    return "new Vector2(" + value.x() + ", " + value.y() + ")";
  }
}
