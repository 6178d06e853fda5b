package foothold.app.student;

import foothold.api.Vector2;
import foothold.content.files.BuiltIn;
import foothold.content.files.TextFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.xml.stream.Location;
import org.apache.commons.io.FilenameUtils;

/** Lets the compiler see the JDK and {@code foothold.api} and nothing else, and keeps what it writes in memory. */
final class ApiFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  static final String API = Vector2.class.getPackageName();

  private static final List<JavaFileObject> CLASSES = apiClasses();

  private final Map<String, ByteArrayOutputStream> written = new LinkedHashMap<>();

  ApiFiles(StandardJavaFileManager jdk) {
    super(jdk);
  }

  private static final class ApiClass extends SimpleJavaFileObject {
    private final String binaryName;
    private final byte[] bytes;

    ApiClass(Path file) {
      super(URI.create("memory:///" + file.getFileName()), Kind.CLASS);
      binaryName = API + "." + FilenameUtils.getBaseName(file.toString());
      bytes = TextFile.bytes(file);
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(bytes);
    }
  }

  private static List<JavaFileObject> apiClasses() {
    try (Stream<Path> files = Files.list(BuiltIn.apiClasses())) {
      return files
          .filter(
              file -> file.toString().endsWith(".class") && !file.endsWith("package-info.class"))
          .<JavaFileObject>map(ApiClass::new)
          .toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (!location.equals(StandardLocation.CLASS_PATH)) {
      return super.list(location, packageName, kinds, recurse);
    }
    return packageName.equals(API) ? CLASSES : List.of();
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof ApiClass api ? api.binaryName : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(URI.create("memory:///output"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return written.computeIfAbsent(name, none -> new ByteArrayOutputStream());
      }
    };
  }

  /** Each class that was compiled, by name. */
  Map<String, byte[]> classes() {
    Map<String, byte[]> classes = new LinkedHashMap<>();
    written.forEach((name, bytes) -> classes.put(name, bytes.toByteArray()));
    return classes;
  }
}
