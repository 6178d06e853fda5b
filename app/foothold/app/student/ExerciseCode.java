package foothold.app.student;

import foothold.content.export.OwnClass;
import foothold.content.files.TextFile;
import foothold.engine.problem.Place;
import foothold.engine.tuning.OwnTechnique;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Socket;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;

/** A student's answer to an exercise, compiled and checked. It runs only within a {@link Budget}. */
public final class ExerciseCode implements OwnTechnique {
  public static final int MOST_LETTERS = 100_000;

  /** The same on every JDK, so that what compiles for a student compiles for the marker. */
  private static final List<String> JAVA_17 = List.of("-source", "17", "-target", "17");

  private final String file;
  private final String text;
  private final Map<String, byte[]> compiled;
  private final List<ClassNode> classes;
  private final Map<String, byte[]> metered = new LinkedHashMap<>();
  private final List<Class<?>> helpers;
  private final Socket<?> socket;
  private final String className;

  private ExerciseCode(
      String file,
      String text,
      Map<String, byte[]> compiled,
      List<Socket<?>> wanted,
      List<Class<?>> helpers) {
    this.file = file;
    this.text = text;
    this.compiled = compiled;
    this.helpers = helpers;
    classes = compiled.values().stream().map(Metering::read).toList();
    compiled.forEach((name, bytes) -> metered.put(name, Metering.add(bytes)));
    Class<?> main = load().stream()
        .filter(
            type -> !Modifier.isAbstract(type.getModifiers()) && type.getEnclosingClass() == null)
        .filter(type -> wanted.stream().anyMatch(each -> each.type().isAssignableFrom(type)))
        .findFirst()
        .orElseThrow(() -> SourceCompiler.refusal(
            file,
            "no class here implements "
                + (wanted.size() == 1 ? wanted.get(0).name() : "the interface of an exercise")
                + "; did you mean to begin with 'foothold exercise new'?"));
    if (Stream.of(main.getDeclaredConstructors())
        .noneMatch(each -> each.getParameterCount() == 0)) {
      throw SourceCompiler.refusal(
          file, main.getName() + " needs a constructor that takes nothing");
    }
    className = main.getName();
    socket = wanted.stream()
        .filter(each -> each.type().isAssignableFrom(main))
        .findFirst()
        .orElseThrow();
  }

  /** Throws {@link CompileErrors} unless the text is a class for one of the sockets. None of it is run. */
  public static ExerciseCode compile(String file, String text, List<Socket<?>> wanted) {
    if (text.length() > MOST_LETTERS) {
      throw SourceCompiler.refusal(file, "this is past the limit of " + MOST_LETTERS + " letters");
    }
    Map<String, byte[]> compiled = SourceCompiler.compile(file, text, JAVA_17);
    if (compiled.keySet().stream().anyMatch(name -> name.contains("."))) {
      throw SourceCompiler.refusal(
          file,
          "an exercise's class is in no package; did you mean to remove the line that begins with 'package'?");
    }
    AllowList.check(file, compiled.values().stream().map(Metering::read).toList());
    try {
      return new ExerciseCode(file, text, compiled, wanted, List.of(Budget.class));
    } catch (MethodTooLargeException | LinkageError failure) {
      throw SourceCompiler.refusal(file, "this cannot be loaded: " + failure.getMessage());
    }
  }

  /** As {@link #compile}, for a command. It throws {@link BadInput}. */
  public static ExerciseCode read(Path file, List<Socket<?>> wanted) {
    try {
      return compile(file.toString(), TextFile.read(file), wanted);
    } catch (CompileErrors errors) {
      throw errors.first();
    }
  }

  /** A copy with each class rewritten. The new code may call {@code helper}. */
  public ExerciseCode rewritten(UnaryOperator<byte[]> rewrite, Class<?> helper) {
    Map<String, byte[]> changed = new LinkedHashMap<>(compiled);
    changed.replaceAll((name, bytes) -> rewrite.apply(bytes));
    return new ExerciseCode(file, text, changed, List.of(socket), List.of(Budget.class, helper));
  }

  private List<Class<?>> load() {
    try {
      return new StudentLoader(metered, helpers).loadAll();
    } catch (ClassNotFoundException justCompiled) {
      throw new IllegalStateException(justCompiled);
    }
  }

  /** Each run loads the classes afresh, so that static fields cannot carry anything from one to the next. */
  @Override
  public Use start(Consumer<String> console) {
    Budget budget = new Budget(console);
    Class<?> main = load().stream()
        .filter(type -> type.getName().equals(className))
        .findFirst()
        .orElseThrow();
    Setting<?> setting = plug(socket, new Guard(file, budget, classes), main);
    return new Use() {
      @Override
      public Setting<?> setting() {
        return setting;
      }

      @Override
      public void beginTick() {
        budget.beginTick();
      }
    };
  }

  private static <T> Setting<?> plug(Socket<T> socket, Guard guard, Class<?> main) {
    return socket.plug().apply(() -> guard.instance(socket.type(), main));
  }

  @Override
  public Socket<?> socket() {
    return socket;
  }

  @Override
  public Place place() {
    return Place.of(file);
  }

  public String text() {
    return text;
  }

  /** The class as an exported game takes it. */
  public OwnClass forExport() {
    return new OwnClass(socket.type(), className, text);
  }
}
