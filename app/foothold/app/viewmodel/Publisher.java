package foothold.app.viewmodel;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.beans.value.ObservableValueBase;

/**
 * Turns the model's plain getters into JavaFX values. On each update it calls them all again, and
 * announces those that have changed. So nobody has to list what a value depends on.
 */
final class Publisher {
  private final List<Published<?>> values = new ArrayList<>();

  /** The getter must return something that does not change, such as a record, and never null. */
  <T> ObservableValue<T> of(Supplier<T> getter) {
    Published<T> value = new Published<>(getter);
    values.add(value);
    return value;
  }

  /** Returns whether anything had changed. */
  boolean update() {
    // All are read before any is announced, so that no listener sees a mixture of old and new.
    List<Published<?>> changed = new ArrayList<>();
    for (Published<?> value : values) {
      if (value.read()) {
        changed.add(value);
      }
    }
    changed.forEach(Published::announce);
    return !changed.isEmpty();
  }

  private static final class Published<T> extends ObservableValueBase<T> {
    private final Supplier<T> getter;
    private T value;

    Published(Supplier<T> getter) {
      this.getter = getter;
      value = getter.get();
    }

    boolean read() {
      T before = value;
      value = getter.get();
      return !Objects.equals(value, before);
    }

    void announce() {
      fireValueChangedEvent();
    }

    @Override
    public T getValue() {
      return value;
    }
  }
}
