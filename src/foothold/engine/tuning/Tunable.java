package foothold.engine.tuning;

import foothold.engine.problem.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something a slider, a scene or {@code --set} may change. {@code T} is what the engine reads. */
public sealed interface Tunable<T> permits Quantity, Toggle, Choice, Text {
  /** The name in scene files, such as {@code jump.speed}. */
  String key();

  /** Where a {@link Tuning} keeps its value. Tunables with the same key have the same slot. */
  int slot();

  String label();

  /** One line that says what it does. */
  String help();

  /** Its value under the {@code default} preset. */
  T standard();

  /** Checks a value that a user wrote: a number, a boolean or a string. */
  Setting<T> read(Object written, Place place);

  /** A value as a user would write it. */
  String text(T value);

  /** How it is worked out from others, if it is. */
  default @Nullable Link<T> link() {
    return null;
  }

  /** The same tunables, with each linked one replaced by those that it is worked out from. */
  static List<Tunable<?>> stored(Collection<? extends Tunable<?>> tunables) {
    List<Tunable<?>> stored = new ArrayList<>();
    for (Tunable<?> tunable : tunables) {
      Link<?> link = tunable.link();
      stored.addAll(link == null ? List.of(tunable) : link.sources());
    }
    return stored;
  }

  default Setting<T> set(T value) {
    return new Setting<>(this, value);
  }
}
