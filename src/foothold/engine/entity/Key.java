package foothold.engine.entity;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.expression.Type;
import foothold.engine.problem.Place;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Unit;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One line of an {@code [[entity]]} table. Its kind tells the scene reader what to expect there. */
public sealed interface Key<T> {
  /** Far enough for any map, and near enough that a double still tells touching from overlapping. */
  Range ANYWHERE = new Range(-100_000, 100_000);

  /** Over four hours. */
  Range TICKS = new Range(0, 1_000_000);

  Pair AT = new Pair("at", ANYWHERE, null);
  Pair SIZE =
      new Pair("size", new Range(Unit.SIZE.limit().low(), ANYWHERE.high()), new Vector2(1, 1));
  Sides ALLOW_FROM = new Sides("allow_from");

  String name();

  /** The value when the key is left out, or null if it has to be given. */
  @Nullable
  T standard();

  record Amount(String name, Range range, @Nullable Double standard) implements Key<Double> {}

  record Pair(String name, Range range, @Nullable Vector2 standard) implements Key<Vector2> {}

  record Points(String name) implements Key<List<Vector2>> {
    @Override
    public List<Vector2> standard() {
      return List.of();
    }
  }

  /** The corners of a shape, in place of {@code at} and {@code size}. */
  record Corners(String name) implements Key<List<Vector2>> {
    @Override
    public List<Vector2> standard() {
      return List.of();
    }
  }

  /** A pair that is not zero. */
  record Direction(String name, Vector2 standard) implements Key<Vector2> {}

  /** One of a few names. */
  record Word<T>(String name, List<T> options, Function<T, String> nameOf, T standard)
      implements Key<T> {}

  /** Text for people to read. */
  record Label(String name) implements Key<String> {
    @Override
    public String standard() {
      return "";
    }
  }

  record Labels(String name) implements Key<List<String>> {
    @Override
    public List<String> standard() {
      return List.of();
    }
  }

  record Flag(String name, Boolean standard) implements Key<Boolean> {}

  record Sides(String name) implements Key<Set<Side>> {
    @Override
    public Set<Side> standard() {
      return Set.of();
    }
  }

  /** A constant, or an expression that is worked out on every tick. */
  record Wired(String name, Type type, String unwired) implements Key<Wire> {
    @Override
    public Wire standard() {
      return new Wire(unwired, Place.of(name));
    }
  }

  /** Two numbers, each of which is wired by itself. It has to be given. */
  record WiredPair(String name) implements Key<List<Wire>> {
    public Wired part(Axis axis) {
      return new Wired(name + (axis == Axis.X ? "_x" : "_y"), Type.NUMBER, "0");
    }

    @Override
    public @Nullable List<Wire> standard() {
      return null;
    }
  }
}
