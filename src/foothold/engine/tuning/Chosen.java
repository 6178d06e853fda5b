package foothold.engine.tuning;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One player's instance of a technique that has state. Picking another option of the choice replaces it. */
public final class Chosen<T> {
  private final Choice<Supplier<T>> choice;
  private @Nullable Supplier<T> maker;
  private @Nullable T instance;

  public Chosen(Choice<Supplier<T>> choice) {
    this.choice = choice;
  }

  public T under(Tuning tuning) {
    Supplier<T> wanted = tuning.chosen(choice);
    if (instance == null || !wanted.equals(maker)) {
      maker = wanted;
      instance = wanted.get();
    }
    return instance;
  }

  /** The next call of {@link #under} makes a new instance. */
  public void startAfresh() {
    instance = null;
  }
}
