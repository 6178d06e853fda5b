package foothold.engine.tuning;

import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A place where a student's class can stand in for a built-in technique. The class becomes one more
 * option of a {@link Choice}.
 *
 * @param type the interface that the class implements
 * @param plug gives the setting that picks the class, from a way of making instances of it
 */
public record Socket<T>(Class<T> type, Function<Supplier<T>, Setting<?>> plug) {
  /** For a choice whose options are constructors. The engine makes instances as it needs them. */
  public static <T> Socket<T> ofMakers(Class<T> type, Choice<Supplier<T>> choice) {
    return of(type, choice, maker -> maker);
  }

  /** For a choice whose options are instances. One instance serves a whole run. */
  public static <T> Socket<T> ofInstances(Class<T> type, Choice<T> choice) {
    return of(type, choice, Supplier::get);
  }

  public static <T, W> Socket<T> of(
      Class<T> type, Choice<W> choice, Function<Supplier<T>, W> adapt) {
    return new Socket<>(
        type, maker -> choice.set(new Choice.Option<>("own", "Your class", adapt.apply(maker))));
  }

  public String name() {
    return type.getSimpleName();
  }
}
