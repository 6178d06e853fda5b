package foothold.app.live;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Loads a second copy of the engine from the same class files, with probes in the techniques. The
 * copy that plays on the stage is never changed, and so is never slowed.
 */
final class InstrumentingLoader extends ClassLoader {
  /** JBox2D is among them because its static scratch space must not be shared between threads. */
  private static final List<String> COPIED = List.of(
      "foothold.api.",
      "foothold.technique.",
      "foothold.engine.",
      "foothold.content.",
      "org.jbox2d.",
      "foothold.app.live.RecordedRun");

  private final Set<String> otherFiles;

  /** {@code otherFiles} are those outside the techniques that get probes too. */
  InstrumentingLoader(Set<String> otherFiles) {
    super("instrumented", InstrumentingLoader.class.getClassLoader());
    this.otherFiles = otherFiles;
  }

  boolean hasProbesIn(String file) {
    return file.startsWith("foothold/technique/") || otherFiles.contains(file);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (COPIED.stream().noneMatch(name::startsWith)) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : findClass(name);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    String path = name.replace('.', '/');
    String file = StringUtils.substringBefore(path, "$") + ".java";
    try {
      byte[] compiled = IOUtils.resourceToByteArray(path + ".class", getParent());
      byte[] bytes = hasProbesIn(file) ? Instrumenter.instrument(compiled, file) : compiled;
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException missing) {
      throw new ClassNotFoundException(name, missing);
    }
  }
}
