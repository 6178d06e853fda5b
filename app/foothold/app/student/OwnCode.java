package foothold.app.student;

import foothold.api.PlayerController;
import foothold.content.files.TextFile;
import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import foothold.engine.controller.KinematicController;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.trace.SourceRef;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * A student's compiled controller. Its code runs on a thread of its own, so that an exception, an
 * endless loop, a full heap or {@code System.exit} stops the controller and nothing else.
 */
public final class OwnCode {
  private static final int PATIENCE_SECONDS = 3;
  private static final int MILLISECONDS_BETWEEN_LOOKS = 5;
  private static final String OUT_OF_MEMORY =
      "ran out of memory; did you mean something in it to keep growing?";

  private final Path file;
  private final ControllerKind kind;
  private final MemoryLimit memory = new MemoryLimit();
  private final Brake brake = new Brake(exit -> stop(
      exit.getStackTrace(),
      "tried to end the program; did you mean to return, or to throw an exception?"));
  private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
      0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), this::newThread);

  /** Nothing else refers to the student's objects, so that {@link #stop} can let go of them all. */
  private final Map<OwnController, PlayerController> instances =
      Collections.synchronizedMap(new WeakHashMap<>());

  private volatile @Nullable Class<? extends PlayerController> type;
  private volatile @Nullable Thread thread;
  private volatile @Nullable BadInput failure;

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
    return classesOf(file).stream()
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

  private static List<Class<?>> classesOf(Path file) {
    try {
      Map<String, byte[]> classes =
          SourceCompiler.compile(file.toString(), TextFile.read(file), List.of());
      classes.replaceAll((name, compiled) -> Rewriter.rewrite(compiled));
      return new StudentLoader(classes, List.of(Brake.class)).loadAll();
    } catch (CompileErrors errors) {
      throw errors.first();
    } catch (ClassNotFoundException | LinkageError | SecurityException failure) {
      throw new BadInput(
          Place.of(file.toString()), "this cannot be loaded: " + failure.getMessage());
    }
  }

  private Thread newThread(Runnable jobs) {
    Thread made = new Thread(
        () -> {
          brake.fit();
          jobs.run();
        },
        "own controller");
    made.setDaemon(true);
    thread = made;
    return made;
  }

  public ControllerKind kind() {
    return kind;
  }

  /** The first thing that went wrong while it ran. */
  public Optional<BadInput> failure() {
    return Optional.ofNullable(failure);
  }

  /** Gives a lane a new instance of the student's class. */
  void restart(OwnController lane) {
    instances.remove(lane);
    run(() -> {
          Constructor<? extends PlayerController> constructor =
              Objects.requireNonNull(type).getDeclaredConstructor();
          constructor.setAccessible(true);
          return constructor.newInstance();
        })
        .ifPresent(made -> instances.put(lane, made));
  }

  /** Calls a lane's instance. Once that has failed, this gives nothing until the lane restarts. */
  <T> Optional<T> call(OwnController lane, Function<PlayerController, T> method) {
    Optional<T> result = Optional.ofNullable(instances.get(lane))
        .flatMap(instance -> run(() -> method.apply(instance)));
    if (result.isEmpty()) {
      instances.remove(lane);
    }
    return result;
  }

  private <T> Optional<T> run(Callable<T> code) {
    if (brake.isApplied()) {
      return Optional.empty();
    }
    Future<T> job = threads.submit(code);
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    try {
      Optional<T> result = Optional.empty();
      while (result.isEmpty() && !brake.isApplied()) {
        result = await(job);
        if (memory.isPassed()) {
          stop(result.isPresent() ? new StackTraceElement[0] : stack(), OUT_OF_MEMORY);
        } else if (result.isEmpty() && System.nanoTime() > deadline) {
          stop(
              stack(),
              "took over " + PATIENCE_SECONDS
                  + " seconds for one tick; did you mean that loop to end?");
        }
      }
      return result;
    } catch (ExecutionException thrown) {
      explain(ExceptionUtils.getRootCause(thrown));
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
    }
    return Optional.empty();
  }

  /** Waits only briefly, so that the memory can be looked at meanwhile. */
  private static <T> Optional<T> await(Future<T> job)
      throws ExecutionException, InterruptedException {
    try {
      return Optional.of(job.get(MILLISECONDS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS));
    } catch (TimeoutException stillRunning) {
      return Optional.empty();
    }
  }

  private StackTraceElement[] stack() {
    return Objects.requireNonNull(thread).getStackTrace();
  }

  private void explain(Throwable cause) {
    if (cause instanceof OutOfMemoryError) {
      stop(cause.getStackTrace(), OUT_OF_MEMORY);
    } else {
      fail(
          cause.getStackTrace(),
          cause instanceof NoSuchMethodException
              ? "needs a constructor with no arguments"
              : "stopped with " + cause);
    }
  }

  /** Ends the code in every lane, and lets go of it, so that the memory that it holds is freed. */
  private void stop(StackTraceElement[] stack, String what) {
    brake.apply();
    type = null;
    instances.clear();
    fail(stack, what);
    Objects.requireNonNull(thread).interrupt();
  }

  private synchronized void fail(StackTraceElement[] stack, String what) {
    int line = StudentLoader.lineIn(stack);
    if (failure == null) {
      failure = new BadInput(
          new Place(file.toString(), line, 1),
          "the controller " + FilenameUtils.getBaseName(file.toString()) + " " + what);
    }
  }
}
