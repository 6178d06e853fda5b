package foothold.content.files;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.catalog.Catalog;
import foothold.engine.entity.EntityType;
import foothold.engine.entity.Key;
import foothold.engine.entity.Placement;
import foothold.engine.entity.Wire;
import foothold.engine.problem.Spelling;
import foothold.engine.scene.Level;
import foothold.technique.slope.Contour;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code [[entity]]} tables by the keys that each type declares. */
final class EntityReader {
  private static final Pattern ID = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*");

  private static final int MOST_CORNERS = 200;
  private static final double LEAST_AREA = 0.001;

  /** A body comes "from below" through an entity's bottom face. */
  private record Approach(String word, Side face) {}

  private static final List<Approach> APPROACHES = List.of(
      new Approach("above", Side.TOP),
      new Approach("below", Side.BOTTOM),
      new Approach("left", Side.LEFT),
      new Approach("right", Side.RIGHT));

  private EntityReader() {}

  static List<Placement> read(List<Value> tables) {
    Set<String> ids = new LinkedHashSet<>(Level.RESERVED);
    return tables.stream().map(value -> placement(value.table(), ids)).toList();
  }

  private static Placement placement(Table table, Set<String> idsTaken) {
    EntityType type = table
        .require("type", "\"platform\"")
        .among(Catalog.ENTITIES, EntityType::name, "entity type");
    List<Key<?>> keys =
        Stream.concat(Stream.of(Key.AT, Key.SIZE), type.keys().stream()).toList();
    table.allow(
        Stream.concat(Stream.of("type", "id"), keys.stream().map(Key::name)).toList());
    Map<Key<?>, Object> values = new LinkedHashMap<>();
    for (Key<?> key : keys) {
      table.find(key.name()).ifPresent(value -> read(key, value, values));
    }
    for (Key<?> key : keys) {
      if (key.standard() == null && !values.containsKey(key)) {
        table.require(key.name(), key instanceof Key.Amount ? "1" : "[1, 0]");
      }
    }
    return new Placement(
        type, table.find("id").map(value -> id(value, idsTaken)).orElse(""), values);
  }

  /** Most keys give one value. A shape also gives the box around it, and a wired pair its two parts. */
  private static void read(Key<?> key, Value value, Map<Key<?>, Object> values) {
    if (key instanceof Key.Corners) {
      if (values.containsKey(Key.AT) || values.containsKey(Key.SIZE)) {
        throw value.mistake("gives the whole shape; did you mean to leave out 'at' and 'size'?");
      }
      List<Vector2> corners = corners(value);
      values.putAll(Map.of(
          key,
          corners,
          Key.AT,
          Box.holding(corners).topLeft(),
          Key.SIZE,
          Box.holding(corners).size()));
    } else if (key instanceof Key.WiredPair pair) {
      if (value.list().size() != 2) {
        throw value.mistake("needs two parts; did you mean something like [1, 0]?");
      }
      List<Wire> parts = value.list().stream().map(EntityReader::wire).toList();
      values.putAll(
          Map.of(key, parts, pair.part(Axis.X), parts.get(0), pair.part(Axis.Y), parts.get(1)));
    } else {
      values.put(key, read(key, value));
    }
  }

  private static List<Vector2> corners(Value value) {
    List<Vector2> points = points(value);
    if (points.size() > MOST_CORNERS) {
      throw value.mistake(
          "is past its limit of " + MOST_CORNERS + "; did you mean to split the shape in two?");
    }
    Contour contour = new Contour(points).tidied();
    if (contour.crossesItself()) {
      throw value.mistake(
          "makes edges that cross or touch; did you mean to list the corners in order around the shape?");
    }
    if (contour.corners().size() < 3 || contour.area() < LEAST_AREA) {
      throw value.mistake(
          "encloses next to nothing; did you mean three or more corners that are not in a line?");
    }
    return contour.corners();
  }

  private static List<Vector2> points(Value value) {
    if (value.list().stream().anyMatch(point -> !(point.raw() instanceof List<?>))) {
      throw value.mistake(
          "needs a list of points; did you mean something like [[4, 2]], with two pairs of brackets?");
    }
    return value.list().stream().map(point -> point.pair(Key.ANYWHERE)).toList();
  }

  private static <T> T word(Key.Word<T> key, Value value) {
    return value.among(key.options(), key.nameOf(), key.name());
  }

  private static Wire wire(Value value) {
    return new Wire(value.expression(), value.place());
  }

  private static Object read(Key<?> key, Value value) {
    if (key instanceof Key.Amount amount) {
      return value.number(amount.range());
    } else if (key instanceof Key.Pair pair) {
      return value.pair(pair.range());
    } else if (key instanceof Key.Word<?> word) {
      return word(word, value);
    } else if (key instanceof Key.Label) {
      return value.text();
    } else if (key instanceof Key.Labels) {
      return value.list().stream().map(Value::text).toList();
    } else if (key instanceof Key.Flag) {
      return value.flag();
    } else if (key instanceof Key.Direction) {
      Vector2 direction = value.pair(Key.ANYWHERE);
      if (direction.length() < Box.TOUCH) {
        throw value.mistake(
            "is a direction, and cannot be zero; did you mean something like [0, -1]?");
      }
      return direction;
    } else if (key instanceof Key.Points) {
      return points(value);
    } else if (key instanceof Key.Sides) {
      Set<Side> faces = EnumSet.noneOf(Side.class);
      value
          .list()
          .forEach(
              side -> faces.add(side.among(APPROACHES, Approach::word, "side").face()));
      return faces;
    }
    return wire(value);
  }

  private static String id(Value value, Set<String> taken) {
    String id = Spelling.fold(value.text());
    if (!ID.matcher(id).matches()) {
      throw value.mistake(
          "must be a name that expressions can use; did you mean letters, digits and _ alone, such as \"lift_2\"?");
    }
    if (!taken.add(id)) {
      throw value.mistake(
          "'" + id + "' is already in use; did you mean something like \"" + id + "2\"?");
    }
    return id;
  }
}
