package foothold.app.student;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Stops a student's code from the inside. {@link Rewriter} makes that code call these methods, which
 * is why they are public. It guards against mistakes, and not against code that means harm.
 */
public final class Brake {
  private static final InheritableThreadLocal<@Nullable Brake> OF_THREAD =
      new InheritableThreadLocal<>();

  private final Consumer<Stopped> onExit;
  private volatile boolean applied;

  /** An error, so that the student's own {@code catch (Exception e)} lets it through. */
  static final class Stopped extends Error {
    private static final long serialVersionUID = 1;
  }

  Brake(Consumer<Stopped> onExit) {
    this.onExit = onExit;
  }

  /** From now on it holds for this thread, and for any that this thread starts. */
  void fit() {
    OF_THREAD.set(this);
  }

  void apply() {
    applied = true;
  }

  boolean isApplied() {
    return applied;
  }

  /** Called at the start of every method, and on every turn of a loop. */
  public static void check() {
    Brake brake = OF_THREAD.get();
    if (brake != null && brake.applied) {
      throw new Stopped();
    }
  }

  /** Stands in for {@code System.exit}. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void exit(int status) {
    Stopped stopped = new Stopped();
    Optional.ofNullable(OF_THREAD.get()).ifPresent(brake -> brake.onExit.accept(stopped));
    throw stopped;
  }

  /** Stands in for {@code Runtime.exit} and {@code Runtime.halt}. */
  public static void exit(Runtime runtime, int status) {
    exit(status);
  }
}
