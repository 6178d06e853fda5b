package foothold.engine.save;

import foothold.engine.problem.Place;
import java.util.List;
import java.util.function.Predicate;

/** A moment of a game, as named values such as {@code door2.state}. */
public record Save(List<Entry> entries) {
  public static final Save NOTHING = new Save(List.of());

  /** One value, which is a {@code Double} or a {@code Boolean}, and where it was written. */
  public record Entry(String name, Object value, Place place) {}

  public Save keeping(Predicate<String> wanted) {
    return new Save(entries.stream().filter(entry -> wanted.test(entry.name())).toList());
  }
}
