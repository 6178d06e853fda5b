package foothold.engine.tuning;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value for every tunable. It never changes: {@link #with} makes a new one. */
public final class Tuning {
  /** Every tunable at its default. */
  public static final Tuning STANDARD = new Tuning(Map.of());

  private final Map<String, Setting<?>> settings;

  /** The values of the same settings, by slot, with null for a tunable that is at its default. */
  private final @Nullable Object[] values;

  private Tuning(Map<String, Setting<?>> settings) {
    this.settings = settings;
    int last = -1;
    for (Setting<?> setting : settings.values()) {
      last = Math.max(last, setting.tunable().slot());
    }
    values = new Object[last + 1];
    settings.values().forEach(setting -> values[setting.tunable().slot()] = setting.value());
  }

  @SuppressWarnings(
      "unchecked") // A setting is filed under its own tunable's slot, so the types agree.
  public <T> T get(Tunable<T> tunable) {
    Link<T> link = tunable.link();
    if (link != null) {
      return link.read().apply(this);
    }
    int slot = tunable.slot();
    Object value = slot < values.length ? values[slot] : null;
    return value == null ? tunable.standard() : (T) value;
  }

  public <T> Setting<T> setting(Tunable<T> tunable) {
    return tunable.set(get(tunable));
  }

  public boolean differs(Tuning other, Tunable<?> tunable) {
    return !get(tunable).equals(other.get(tunable));
  }

  public int ticks(Quantity quantity) {
    return get(quantity).intValue();
  }

  public <T> T chosen(Choice<T> choice) {
    return get(choice).way();
  }

  /** Later settings win over earlier ones. */
  public Tuning with(List<? extends Setting<?>> changes) {
    if (changes.isEmpty()) {
      return this;
    }
    Map<String, Setting<?>> changed = new LinkedHashMap<>(settings);
    for (Setting<?> change : changes) {
      change
          .stored(new Tuning(changed))
          .forEach(stored -> changed.put(stored.tunable().key(), stored));
    }
    return new Tuning(changed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tuning tuning && settings.equals(tuning.settings);
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }
}
