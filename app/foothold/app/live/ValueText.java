package foothold.app.live;

import foothold.engine.problem.Decimals;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/** Writes a value briefly enough to stand beside a line of code. */
final class ValueText {
  private static final int LONGEST = 44;
  private static final int DEEPEST = 2;
  private static final int MOST_FIELDS = 4;

  private ValueText() {}

  /** Empty for an object that is too large to say anything useful about, such as the level. */
  static Optional<String> of(@Nullable Object value) {
    return text(value, 0).filter(text -> text.length() <= LONGEST);
  }

  private static Optional<String> text(@Nullable Object value, int depth) {
    if (value instanceof Double || value instanceof Float) {
      return Optional.of(number(((Number) value).doubleValue()));
    } else if (value instanceof String words) {
      return Optional.of('"' + words + '"');
    } else if (value == null
        || value instanceof Enum
        || ClassUtils.isPrimitiveWrapper(value.getClass())) {
      return Optional.of(String.valueOf(value));
    } else if (value instanceof Optional<?> maybe) {
      return maybe.isEmpty()
          ? Optional.of("empty")
          : text(maybe.get(), depth).or(() -> Optional.of("present"));
    } else if (value instanceof OptionalDouble maybe) {
      return Optional.of(maybe.isEmpty() ? "empty" : number(maybe.getAsDouble()));
    } else if (value instanceof Collection<?> items) {
      String count = items.size() == 1 ? "1 item" : items.size() + " items";
      return Optional.of(
          joined(items, depth, "[", "]").filter(all -> all.length() <= LONGEST).orElse(count));
    }
    return fields(value, depth);
  }

  /** Many faults are a few thousandths of a tile deep, so small numbers keep more digits. */
  private static String number(double value) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "NaN" : value > 0 ? "∞" : "-∞";
    } else if (value != 0 && Math.abs(value) < 1e-4) {
      return String.format(Locale.ROOT, "%.0e", value);
    }
    return Decimals.text(value, Math.abs(value) < 0.1 ? 4 : 2);
  }

  /** A small object of Foothold's own, such as a vector or a box, is shown as its fields in order. */
  private static Optional<String> fields(Object value, int depth) {
    Class<?> type = value.getClass();
    if (!type.getName().startsWith("foothold.") || type.isHidden()) {
      return Optional.empty();
    }
    List<@Nullable Object> values = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers())) {
        try {
          values.add(FieldUtils.readField(field, value, true));
        } catch (IllegalAccessException ownClassesAreOpen) {
          throw new IllegalStateException(ownClassesAreOpen);
        }
      }
    }
    return values.isEmpty() ? Optional.empty() : joined(values, depth, "(", ")");
  }

  private static Optional<String> joined(
      Collection<? extends @Nullable Object> parts, int depth, String open, String close) {
    if (depth >= DEEPEST || parts.size() > MOST_FIELDS) {
      return Optional.empty();
    }
    StringJoiner all = new StringJoiner(", ", open, close);
    for (Object part : parts) {
      Optional<String> text = text(part, depth + 1);
      if (text.isEmpty()) {
        return text;
      }
      all.add(text.get());
    }
    return Optional.of(all.toString());
  }
}
