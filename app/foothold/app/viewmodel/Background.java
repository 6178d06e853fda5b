package foothold.app.viewmodel;

import foothold.engine.simulation.Worker;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A result that is worked out off the window's thread, from a request that holds all that it depends on. */
final class Background<Q, R> {
  private final Worker worker;
  private final Function<Q, R> work;
  private @Nullable Q asked;
  private @Nullable Q answered;
  private @Nullable R result;

  Background(Worker worker, Function<Q, R> work) {
    this.worker = worker;
    this.work = work;
  }

  /** Starts on a request if it is a new one. Returns the latest result, which may be an earlier request's. */
  Optional<R> latest(Q request) {
    if (!request.equals(asked)) {
      asked = request;
      worker.start(() -> work.apply(request), made -> {
        answered = request;
        result = made;
      });
    }
    return Optional.ofNullable(result);
  }

  /** As {@link #latest}, but empty until this very request has been answered. */
  Optional<R> current(Q request) {
    return latest(request).filter(made -> request.equals(answered));
  }
}
