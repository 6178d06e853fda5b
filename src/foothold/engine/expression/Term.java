package foothold.engine.expression;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * A piece of an expression whose type is known, ready to be worked out.
 *
 * @param words for text, all that it can be; its value is a position in this list
 */
record Term(Type type, List<String> words, ToDoubleFunction<Values> value) {
  static Term number(ToDoubleFunction<Values> value) {
    return new Term(Type.NUMBER, List.of(), value);
  }

  static Term flag(Predicate<Values> test) {
    return new Term(Type.BOOLEAN, List.of(), values -> test.test(values) ? 1 : 0);
  }

  double of(Values values) {
    return value.applyAsDouble(values);
  }

  boolean holds(Values values) {
    return of(values) != 0;
  }

  String word(Values values) {
    return words.get((int) of(values));
  }
}
