package foothold.app.student;

import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Loads a student's classes. Of Foothold, they can see only its API and the helpers that rewriting makes them call. */
final class StudentLoader extends ClassLoader {
  /** Marks the student's own lines in a stack trace. */
  private static final String NAME = "student";

  private final Map<String, byte[]> classes;
  private final List<Class<?>> helpers;

  StudentLoader(Map<String, byte[]> classes, List<Class<?>> helpers) {
    super(NAME, ClassLoader.getPlatformClassLoader());
    this.classes = classes;
    this.helpers = helpers;
  }

  /** The innermost line of the student's own in a stack trace, or 0. */
  static int lineIn(StackTraceElement[] stack) {
    return Stream.of(stack)
        .filter(frame -> NAME.equals(frame.getClassLoaderName()))
        .mapToInt(StackTraceElement::getLineNumber)
        .filter(number -> number > 0)
        .findFirst()
        .orElse(0);
  }

  /** None of their code is run. */
  List<Class<?>> loadAll() throws ClassNotFoundException {
    List<Class<?>> all = new ArrayList<>();
    for (String name : classes.keySet()) {
      all.add(loadClass(name));
    }
    return all;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(ApiFiles.API + ".")
        || helpers.stream().anyMatch(helper -> helper.getName().equals(name))) {
      return Vector2.class.getClassLoader().loadClass(name);
    }
    byte[] bytes = classes.get(name);
    if (bytes == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }
}
