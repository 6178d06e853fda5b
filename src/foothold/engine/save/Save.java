package foothold.engine.save;

import foothold.engine.problem.Place;
import foothold.technique.saving.Loading;
import foothold.technique.saving.Saving;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;

/** A moment of a game, as named values such as {@code door2.state}. */
public record Save(List<Entry> entries) {
  public static final Save NOTHING = new Save(List.of());

  /** One value, which is a {@code Double} or a {@code Boolean}, and where it was written. */
  public record Entry(String name, Object value, Place place) {}

  public static Save of(Saving archive) {
    return new Save(archive.values().entrySet().stream()
        .map(value -> new Entry(value.getKey(), value.getValue(), Place.of("the save")))
        .toList());
  }

  /** An archive that will hand out these values. */
  public Loading loading() {
    return new Loading(byName(Entry::value));
  }

  /** The entries that an archive had no use for, and why. */
  public Map<Entry, String> skippedBy(Loading archive) {
    Map<String, Entry> named = byName(entry -> entry);
    Map<Entry, String> skipped = new LinkedHashMap<>();
    archive
        .skipped()
        .forEach((name, why) -> skipped.put(Objects.requireNonNull(named.get(name)), why));
    return skipped;
  }

  private <T> Map<String, T> byName(Function<Entry, T> part) {
    Map<String, T> named = new LinkedHashMap<>();
    entries.forEach(entry -> named.put(entry.name(), part.apply(entry)));
    return named;
  }

  public Save keeping(Predicate<String> wanted) {
    return new Save(entries.stream().filter(entry -> wanted.test(entry.name())).toList());
  }
}
