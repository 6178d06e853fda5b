package foothold.engine.entity;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.engine.expression.Field;
import foothold.engine.expression.Formula;
import foothold.engine.expression.Schema;
import foothold.engine.problem.Decimals;
import foothold.engine.tuning.Text;
import foothold.technique.saving.SaveNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** An entity as a scene describes it. {@code id} is empty if it was given none. */
public record Placement(EntityType type, String id, Map<Key<?>, Object> values) {
  @SuppressWarnings("unchecked") // Each value was read by its own key, so the types agree.
  public <T> T get(Key<T> key) {
    T given = (T) values.get(key);
    return given != null ? given : Objects.requireNonNull(key.standard(), key.name());
  }

  /** Timers count whole ticks. */
  int ticks(Key.Amount key) {
    return (int) Math.round(get(key));
  }

  /** Its name in a save. */
  public String name() {
    return SaveNames.of(
        id, type.name(), Decimals.text(box().left()), Decimals.text(box().top()));
  }

  public Box box() {
    return Box.at(get(Key.AT), get(Key.SIZE));
  }

  public List<Key.Wired> wiredKeys() {
    List<Key.Wired> wired = new ArrayList<>();
    for (Key<?> key : type.keys()) {
      if (key instanceof Key.Wired one) {
        wired.add(one);
      } else if (key instanceof Key.WiredPair pair) {
        wired.addAll(List.of(pair.part(Axis.X), pair.part(Axis.Y)));
      }
    }
    return wired;
  }

  /** A wire is a tunable, so an edit to it is recorded, replayed and reset as a slider's move is. */
  public Text wire(Key.Wired key, int number, Schema schema) {
    String name = (id.isEmpty() ? type.name() + "#" + (number + 1) : id) + "." + key.name();
    return new Text(
        "wire." + name,
        name,
        "An expression that gives " + key.type().description() + ". Enter applies it.",
        get(key).text().strip(),
        (text, place) -> Formula.of(key.type(), text, place, schema));
  }

  /** What expressions can read of it. Without an id, that is nothing. */
  public List<Field<Entity>> fields() {
    return id.isEmpty()
        ? List.of()
        : Stream.concat(EntityType.FIELDS.stream(), type.fields().stream()).toList();
  }
}
