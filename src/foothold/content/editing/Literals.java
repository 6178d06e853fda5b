package foothold.content.editing;

import foothold.api.Vector2;
import foothold.content.files.TomlText;
import foothold.engine.problem.Decimals;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Values as they are written in a scene file. */
public final class Literals {
  private Literals() {}

  public static String pair(Vector2 point) {
    return "[" + Decimals.text(point.x()) + ", " + Decimals.text(point.y()) + "]";
  }

  public static String points(List<Vector2> points) {
    return list(points.stream().map(Literals::pair));
  }

  public static String words(Stream<String> words) {
    return list(words.map(TomlText::quoted));
  }

  /** A constant is left bare, and an expression goes in quotes. */
  public static String wire(String expression) {
    return expression.matches("true|false|-?(0|[1-9]\\d{0,4})(\\.\\d+)?")
        ? expression
        : TomlText.quoted(expression);
  }

  public static String list(Stream<String> items) {
    return items.collect(Collectors.joining(", ", "[", "]"));
  }
}
