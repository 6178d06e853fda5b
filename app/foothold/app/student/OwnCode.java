package foothold.app.student;

import foothold.api.PlayerController;
import foothold.catalog.Catalog;
import foothold.controller.ControllerKind;
import foothold.controller.KinematicController;
import foothold.problem.BadInput;
import foothold.problem.Place;
import foothold.trace.SourceRef;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A student's compiled controller. Its code runs on a thread of its own, so that an exception or an
 * endless loop stops the controller and nothing else.
 */
public final class OwnCode {
  private static final int PATIENCE_SECONDS = 3;

  private final Path file;
  private final Class<? extends PlayerController> type;
  private final ControllerKind kind;
  private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
      0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), OwnCode::daemon);
  private volatile @Nullable BadInput failure;
  private volatile boolean stuck;

  private OwnCode(Path file, Class<? extends PlayerController> type) {
    this.file = file;
    this.type = type;
    String name = type.getSimpleName();
    // The scorecard files each controller under its name, and the built-in names are taken.
    boolean taken =
        Catalog.CONTROLLERS.stream().anyMatch(other -> other.name().equalsIgnoreCase(name));
    kind = new ControllerKind(
        taken ? "my_" + name : name,
        name,
        SourceRef.in(PlayerController.class, ""),
        KinematicController.KIND.limits(),
        List.of(),
        world -> new OwnController(this, world));
  }

  public static OwnCode compile(Path file) {
    return SourceCompiler.compile(file).stream()
        .filter(type -> PlayerController.class.isAssignableFrom(type)
            && !Modifier.isAbstract(type.getModifiers())
            && type.getEnclosingClass() == null)
        .findFirst()
        .map(type -> new OwnCode(file, type.asSubclass(PlayerController.class)))
        .orElseThrow(
            () -> new BadInput(
                Place.of(file.toString()),
                "no class here implements PlayerController; did you mean to start from 'foothold new --controller'?"));
  }

  private static Thread daemon(Runnable job) {
    Thread thread = new Thread(job, "own controller");
    thread.setDaemon(true);
    return thread;
  }

  public ControllerKind kind() {
    return kind;
  }

  /** The first thing that went wrong while it ran. */
  public Optional<BadInput> failure() {
    return Optional.ofNullable(failure);
  }

  Optional<PlayerController> create() {
    return run(() -> {
      Constructor<? extends PlayerController> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    });
  }

  /** Gives nothing if the code failed. */
  <T> Optional<T> run(Callable<T> code) {
    if (stuck) {
      return Optional.empty();
    }
    try {
      return Optional.of(thread.submit(code).get(PATIENCE_SECONDS, TimeUnit.SECONDS));
    } catch (ExecutionException thrown) {
      fail(thrown);
    } catch (TimeoutException endless) {
      stuck = true;
      failure = new BadInput(
          Place.of(file.toString()),
          "one tick took over " + PATIENCE_SECONDS + " seconds; did you mean that loop to end?");
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
    }
    return Optional.empty();
  }

  private void fail(Throwable thrown) {
    Throwable cause = thrown;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    int line = Stream.of(cause.getStackTrace())
        .filter(frame -> frame.getClassName().startsWith(type.getName()))
        .mapToInt(StackTraceElement::getLineNumber)
        .findFirst()
        .orElse(0);
    String what = cause instanceof NoSuchMethodException
        ? "the controller needs a constructor with no arguments"
        : "the controller stopped with " + cause;
    if (failure == null) {
      failure = new BadInput(new Place(file.toString(), Math.max(0, line), 1), what);
    }
  }
}
