package foothold.content.tiled;

import foothold.api.Vector2;
import foothold.engine.entity.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a piece's names and properties say of how it moves. */
final class Motion {
  /** A property that lists steps in cells, each from the last, as in "0,-4;4,0". */
  static final Pattern STEPS = Pattern.compile("^tilepath$");

  /** A property that names another object as the route. */
  static final Pattern LINK =
      Pattern.compile("^(move|moving)?(path|route|track)(id|object|name)?$");

  /** A property that names where a thing goes, if it moves at all. A door has these too. */
  static final Pattern TARGET =
      Pattern.compile("^(target|destination|(move)?to|end)(id|object|point)?$");

  static final Pattern SPEED = Pattern.compile("^(move|moving)?(sped|velocity)[xy]?$");

  /** Limits that are written in the game's own units, which the map does not give. */
  static final Pattern LIMITS =
      Pattern.compile("boundary|distance|\\brange\\b|radius|^(change|d|move)[xy]$");

  private static final Pattern MOVING = Pattern.compile(
      "(?<!non|not|un|re)(?<!non |not )(moving|\\bmove[rs]s?\\b)|elevator|\\blifts?\\b");
  private static final Pattern BELT = Pattern.compile("convey|belt|treadmil");
  private static final Pattern STEP =
      Pattern.compile("\\s*([-+]?\\d{1,3}(?:\\.\\d+)?)\\s*,\\s*([-+]?\\d{1,3}(?:\\.\\d+)?)\\s*");

  private static final double SLOWEST = 0.25;
  private static final double FASTEST = 30;

  private Motion() {}

  static boolean isNamedAsMoving(Marks marks, Layer layer) {
    return marks.words().have(MOVING)
        || Words.of(layer.name()).have(MOVING)
        || marks.property(MOVING).filter(Property::isYes).isPresent();
  }

  /** A conveyor belt has a speed too, and stays where it is. */
  static boolean moves(Marks marks, Layer layer) {
    boolean hasSpeed = marks.property(SPEED).filter(speed -> !speed.isNo()).isPresent();
    return !marks.words().have(BELT)
        && (hasSpeed || marks.property(STEPS).isPresent() || isNamedAsMoving(marks, layer));
  }

  /** Where its steps lead, measured from its start. It has no stops if they cannot be read. */
  static List<Vector2> stops(Property steps, Set<String> warnings) {
    List<Vector2> stops = new ArrayList<>();
    Vector2 reached = Vector2.ZERO;
    for (String written : steps.value().split(";", -1)) {
      Matcher step = STEP.matcher(written);
      if (step.matches()) {
        reached = reached.plus(
            new Vector2(Double.parseDouble(step.group(1)), Double.parseDouble(step.group(2))));
        stops.add(reached);
      } else if (!written.isBlank()) {
        warnings.add(
            steps.complaint("is not a list of steps such as '0,-4;4,0', so it is not followed"));
        return List.of();
      }
    }
    return stops;
  }

  /** In cells a second. A speed is in the unit of its route: cells beside steps, and otherwise pixels. */
  static double speed(Marks marks, double pixelsInACell) {
    double unit = marks.property(STEPS).isPresent() ? 1 : pixelsInACell;
    Optional<Double> written = marks.properties().stream()
        .filter(property -> property.isCalled(SPEED))
        .flatMap(property -> property.number().stream())
        .map(speed -> Math.abs(speed) / unit)
        .max(Double::compare);
    // One that is far out was meant in some other unit, such as pixels a frame.
    return written
        .filter(speed -> speed >= SLOWEST && speed <= FASTEST)
        .orElse(Objects.requireNonNull(Platform.SPEED.standard()));
  }
}
