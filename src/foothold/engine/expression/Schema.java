package foothold.engine.expression;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The fields of a scene, in order. An expression can reach these and nothing else. */
public final class Schema {
  private final List<Field<?>> fields;
  private final Map<String, Integer> slots = new LinkedHashMap<>();

  public Schema(List<? extends Field<?>> fields) {
    this.fields = List.copyOf(fields);
    for (Field<?> field : fields) {
      slots.put(Spelling.fold(field.name()), slots.size());
    }
  }

  public List<Field<?>> fields() {
    return fields;
  }

  /** The slot of a name that a user wrote. */
  public int slot(String name, Place place) {
    Integer slot = slots.get(Spelling.fold(name));
    if (slot == null) {
      throw BadInput.unknown(place, "name", name, slots.keySet());
    }
    return slot;
  }

  /** The slot of a name that the program itself asks for. */
  public int slot(String name) {
    return Objects.requireNonNull(slots.get(name), name);
  }
}
