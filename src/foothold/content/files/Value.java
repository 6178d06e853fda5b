package foothold.content.files;

import foothold.api.Vector2;
import foothold.engine.entity.Key;
import foothold.engine.expression.Formula;
import foothold.engine.expression.Schema;
import foothold.engine.expression.Type;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Decimals;
import foothold.engine.problem.Names;
import foothold.engine.problem.Place;
import foothold.engine.tuning.Range;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One value of a TOML file. Each way of reading it refuses a value of another kind.
 *
 * @param name its key, for messages
 * @param place where the value starts; for a string, where its text starts
 */
record Value(String name, Object raw, Place place) {
  String text() {
    if (raw instanceof String text) {
      return text;
    }
    throw mistake("needs text; did you mean to put it in quotes?");
  }

  boolean flag() {
    if (raw instanceof Boolean flag) {
      return flag;
    }
    throw mistake("is on or off; did you mean true or false, without quotes?");
  }

  double number(Range range) {
    if (raw instanceof Number number) {
      return range.check(number.doubleValue(), name, place);
    }
    throw mistake("needs a number; did you mean one from " + range + ", without quotes?");
  }

  int whole(Range range) {
    double number = number(range);
    if (number != Math.rint(number)) {
      throw mistake("needs a whole number; did you mean " + Math.round(number) + "?");
    }
    return (int) number;
  }

  Vector2 pair(Range range) {
    if (!(raw instanceof List<?> items) || items.size() != 2) {
      throw mistake(
          "needs two numbers; did you mean something like [1.5, 3], with a point as the decimal mark?");
    }
    return new Vector2(list().get(0).number(range), list().get(1).number(range));
  }

  /** A lone value serves as a list of one. */
  List<Value> list() {
    return raw instanceof List<?> items
        ? items.stream().map(Value.class::cast).toList()
        : List.of(this);
  }

  Table table() {
    if (raw instanceof Table table) {
      return table;
    }
    throw mistake(
        "needs a table of keys; did you mean to write it in square brackets, above its own lines?");
  }

  /** The one of {@code options} that this names. */
  <T> T among(Collection<? extends T> options, Function<T, String> nameOf, String kind) {
    return Names.find(options, nameOf, text(), kind, place);
  }

  Formula condition(Schema schema) {
    return Formula.of(Type.BOOLEAN, expression(), place, schema);
  }

  /** An expression in a string, or a bare constant. */
  String expression() {
    if (raw instanceof Number) {
      return Decimals.text(number(Key.ANYWHERE), 12);
    }
    return raw instanceof Boolean flag ? flag.toString() : text();
  }

  /** It as it could be written again. A table cannot be. */
  String toml() {
    if (raw instanceof List<?>) {
      return list().stream().map(Value::toml).collect(Collectors.joining(", ", "[", "]"));
    }
    return raw instanceof String text ? TomlText.quoted(text) : raw.toString();
  }

  BadInput mistake(String cause) {
    return new BadInput(place, name + " " + cause);
  }
}
