package foothold.engine.body.rigid;

import org.jspecify.annotations.Nullable;

/** Remembers a value, to tell when a slider has changed it and the engine must be told. */
final class Latest<T> {
  private @Nullable T value;

  boolean becomes(T newValue) {
    boolean changed = !newValue.equals(value);
    value = newValue;
    return changed;
  }
}
