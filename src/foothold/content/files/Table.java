package foothold.content.files;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Names;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tunable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A TOML table whose keys are read in any letter case, and remember where they were written. */
final class Table {
  /** The limit on the nesting of brackets, and on the dots in one key. */
  static final int DEEPEST = 16;

  private record Entry(Place keyPlace, Value value) {}

  private final Place place;
  private final Map<String, Entry> entries = new LinkedHashMap<>();

  Table(Place place) {
    this.place = place;
  }

  Place place() {
    return place;
  }

  /** Files a value under a key that may have dots in it, whether or not it was in quotes. */
  void put(String key, Place keyPlace, Value value) {
    int dot = key.indexOf('.');
    if (key.chars().filter(letter -> letter == '.').count() > DEEPEST) {
      throw new BadInput(
          keyPlace,
          "this key has more than " + DEEPEST + " dots; did you mean something like jump.speed?");
    }
    if (dot >= 0) {
      Table inner = new Table(keyPlace);
      inner.put(key.substring(dot + 1), keyPlace, value);
      put(key.substring(0, dot), keyPlace, new Value(key.substring(0, dot), inner, keyPlace));
      return;
    }
    Entry earlier = entries.putIfAbsent(Spelling.fold(key), new Entry(keyPlace, value));
    if (earlier == null) {
      return;
    }
    if (earlier.value().raw() instanceof Table first && value.raw() instanceof Table second) {
      second.entries.forEach(
          (innerKey, entry) -> first.put(innerKey, entry.keyPlace(), entry.value()));
    } else if (isListOfTables(earlier.value()) && isListOfTables(value)) {
      // [[Lane]] and [[lane]] are one list, in the order of the file.
      List<Value> both = Stream.concat(earlier.value().list().stream(), value.list().stream())
          .sorted(Comparator.comparingInt(item -> item.place().line()))
          .toList();
      entries.put(
          Spelling.fold(key),
          new Entry(earlier.keyPlace(), new Value(key, both, earlier.value().place())));
    } else {
      throw new BadInput(
          keyPlace,
          "'" + key + "' is also given on line " + earlier.keyPlace().line()
              + "; did you mean to keep only one?");
    }
  }

  private static boolean isListOfTables(Value value) {
    return value.raw() instanceof List<?>
        && value.list().stream().allMatch(item -> item.raw() instanceof Table);
  }

  /** Refuses any key but these. */
  Table allow(List<String> keys) {
    entries.forEach((key, entry) -> {
      if (!keys.contains(key)) {
        throw BadInput.unknown(entry.keyPlace(), "key", key, keys);
      }
    });
    return this;
  }

  void refuseFormatAbove(int newest) {
    find("format").ifPresent(value -> {
      int format = value.whole(new Range(1, Integer.MAX_VALUE));
      if (format > newest) {
        throw value.mistake(format + " is newer than this Foothold, which reads format " + newest
            + "; did you mean to open it in a newer one?");
      }
    });
  }

  Optional<Value> find(String key) {
    return Optional.ofNullable(entries.get(key)).map(Entry::value);
  }

  Value require(String key, String example) {
    return find(key)
        .orElseThrow(() -> new BadInput(
            place,
            "'" + key + "' is missing; did you mean to add a line such as " + key + " = " + example
                + "?"));
  }

  String text(String key) {
    return find(key).map(Value::text).orElse("");
  }

  boolean flag(String key) {
    return find(key).map(Value::flag).orElse(false);
  }

  List<Value> list(String key) {
    return find(key).map(Value::list).orElse(List.of());
  }

  /** The table under a key, or an empty one. */
  Table table(String key) {
    return find(key).map(Value::table).orElseGet(() -> new Table(place));
  }

  /** Reads every key, however deeply dotted, as the name of one of {@code tunables}. */
  List<Setting<?>> settings(List<Tunable<?>> tunables) {
    List<Setting<?>> settings = new ArrayList<>();
    forEachDotted((name, keyPlace, value) -> {
      Tunable<?> tunable =
          Names.<Tunable<?>>find(tunables, Tunable::key, name, "tunable", keyPlace);
      if (value.raw() instanceof List<?>) {
        throw new BadInput(
            value.place(),
            tunable.key() + " takes one value; did you mean to leave out the brackets?");
      }
      settings.add(tunable.read(value.raw(), value.place()));
    });
    return List.copyOf(settings);
  }

  /** Something to do for a key, given with all of its dots. */
  interface Visitor {
    void visit(String name, Place keyPlace, Value value);
  }

  void forEachDotted(Visitor visitor) {
    entries.forEach((key, entry) -> {
      if (entry.value().raw() instanceof Table inner) {
        inner.forEachDotted(
            (name, keyPlace, value) -> visitor.visit(key + "." + name, keyPlace, value));
      } else {
        visitor.visit(key, entry.keyPlace(), entry.value());
      }
    });
  }
}
