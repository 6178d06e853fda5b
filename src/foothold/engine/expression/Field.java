package foothold.engine.expression;

import foothold.engine.problem.Decimals;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * A value that expressions may read from an owner of type {@code T}. Every value is kept as a
 * double: false and true are 0 and 1, and text is its position among {@code words}.
 */
public record Field<T>(
    String name, Type type, List<String> words, String help, ToDoubleFunction<T> reader) {

  public static <T> Field<T> number(String name, String help, ToDoubleFunction<T> reader) {
    return new Field<>(name, Type.NUMBER, List.of(), help, reader);
  }

  public static <T> Field<T> flag(String name, String help, Predicate<T> reader) {
    return new Field<>(name, Type.BOOLEAN, List.of(), help, owner -> reader.test(owner) ? 1 : 0);
  }

  public static <T> Field<T> word(
      String name, String help, List<String> words, Function<T, String> reader) {
    return new Field<>(name, Type.TEXT, words, help, owner -> words.indexOf(reader.apply(owner)));
  }

  /** The same field, named {@code prefix.name} and reached from something that holds its owner. */
  public <U> Field<U> under(String prefix, Function<U, T> owner) {
    return new Field<>(
        prefix + "." + name, type, words, help, outer -> reader.applyAsDouble(owner.apply(outer)));
  }

  public String text(double value) {
    return switch (type) {
      case NUMBER -> Decimals.text(value);
      case BOOLEAN -> Boolean.toString(value != 0);
      case TEXT -> words.get((int) value);
    };
  }
}
