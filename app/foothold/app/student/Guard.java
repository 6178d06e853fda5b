package foothold.app.student;

import foothold.api.Box;
import foothold.api.FirmBlock;
import foothold.api.ParticleKind;
import foothold.api.Resolver;
import foothold.api.RopeSwing;
import foothold.api.Surface;
import foothold.api.Vector2;
import foothold.engine.problem.Place;
import foothold.engine.tuning.OwnTechnique;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * Stands between the engine and an exercise's class for one run. Each call is paid for from a budget,
 * whatever goes wrong is traced to a line, and numbers that would break the engine are refused.
 */
final class Guard {
  private static final double LARGEST = 1e7;

  private final String file;
  private final Budget budget;
  private final List<ClassNode> classes;

  Guard(String file, Budget budget, List<ClassNode> classes) {
    this.file = file;
    this.budget = budget;
    this.classes = classes;
  }

  /** A new instance of the student's class, behind its interface. */
  <T> T instance(Class<T> type, Class<?> own) {
    Object instance = run(
        () -> {
          Constructor<?> constructor = own.getDeclaredConstructor();
          constructor.setAccessible(true);
          return constructor.newInstance();
        },
        "<init>");
    return proxy(
        type,
        (proxy, method, arguments) -> run(
            () -> {
              Object result = method.invoke(instance, watched(method, arguments));
              if (method.getReturnType() != void.class) {
                refuseIfUnusable(result, "returned", " from " + method.getName());
              }
              return result;
            },
            method.getName()));
  }

  private <T> T run(Callable<T> code, String method) {
    try {
      return budget.spend(code);
    } catch (Exception | Error thrown) {
      throw failure(ExceptionUtils.getRootCause(thrown), method);
    }
  }

  private OwnTechnique.Failure failure(Throwable cause, String method) {
    if (cause instanceof OwnTechnique.Failure ofAnotherClass) {
      return ofAnotherClass;
    }
    String what;
    if (cause instanceof Budget.Spent || cause instanceof Unusable) {
      what = String.valueOf(cause.getMessage());
    } else if (cause instanceof StackOverflowError) {
      what = "called itself without end, and was stopped";
    } else if (cause instanceof OutOfMemoryError) {
      what = Budget.TOO_LARGE;
    } else {
      what = "threw " + cause.getClass().getSimpleName()
          + (cause.getMessage() == null
              ? ""
              : ": " + StringUtils.abbreviate(cause.getMessage(), 300));
    }
    int line = StudentLoader.lineIn(cause.getStackTrace());
    return new OwnTechnique.Failure(
        new Place(file, line > 0 ? line : firstLineOf(method), 1), what);
  }

  private int firstLineOf(String method) {
    return classes.stream()
        .flatMap(type -> type.methods.stream())
        .filter(each -> each.name.equals(method))
        .flatMap(each -> Stream.of(each.instructions.toArray()))
        .filter(LineNumberNode.class::isInstance)
        .mapToInt(node -> ((LineNumberNode) node).line)
        .findFirst()
        .orElse(0);
  }

  /** Some arguments, such as a body to push, lead back into the engine. What is passed to those is checked too. */
  private static Object[] watched(Method method, Object @Nullable [] arguments) {
    Object[] watched = arguments == null ? new Object[0] : arguments.clone();
    for (int index = 0; index < watched.length; index++) {
      Class<?> type = method.getParameterTypes()[index];
      Object target = watched[index];
      if (type.isInterface()
          && type != ParticleKind.class
          && !Collection.class.isAssignableFrom(type)) {
        watched[index] = proxy(type, (proxy, called, values) -> {
          for (Object value : values == null ? new Object[0] : values) {
            refuseIfUnusable(value, "passed", " to " + called.getName());
          }
          return called.invoke(target, values);
        });
      }
    }
    return watched;
  }

  @SuppressWarnings("ReferenceEquality") // The engine asks whether it still has the same instance.
  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    InvocationHandler calls = (proxy, method, arguments) -> method.getName().equals("equals")
        ? proxy == arguments[0]
        : handler.invoke(proxy, method, arguments);
    return type.cast(
        Proxy.newProxyInstance(Guard.class.getClassLoader(), new Class<?>[] {type}, calls));
  }

  private static final class Unusable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unusable(String what) {
      super(what);
    }
  }

  private static void refuseIfUnusable(@Nullable Object value, String verb, String where) {
    if (value == null) {
      throw new Unusable(verb + " null" + where);
    } else if (value instanceof Double number && !(Math.abs(number) <= LARGEST)) {
      throw new Unusable(verb + " " + number + where + ", which the game cannot use"
          + (Double.isFinite(number) ? "" : "; check for a division by zero"));
    }
    for (Object part : partsOf(value)) {
      refuseIfUnusable(part, verb, where);
    }
  }

  private static List<?> partsOf(Object value) {
    if (value instanceof Vector2 vector) {
      return List.of(vector.x(), vector.y());
    } else if (value instanceof Box box) {
      return List.of(box.left(), box.top(), box.right(), box.bottom());
    } else if (value instanceof Resolver.Result result) {
      return Arrays.asList(result.box(), result.contacts());
    } else if (value instanceof RopeSwing.Bob bob) {
      return Arrays.asList(bob.at(), bob.velocity());
    } else if (value instanceof Surface surface) {
      return List.of(
          surface.accel(), surface.decel(), surface.topSpeed(), surface.jump(), surface.belt());
    }
    return value instanceof FirmBlock.Setup setup
        ? Arrays.asList(setup.type(), setup.mass(), setup.speed())
        : List.of();
  }
}
