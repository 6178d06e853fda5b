package foothold.app.student;

import foothold.api.Axis;
import foothold.api.Mover;
import foothold.api.PlayerController;
import foothold.api.Vector2;
import foothold.api.Wish;
import foothold.content.files.TextFile;
import foothold.content.lesson.Excerpt;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.trace.SourceRef;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import javax.xml.stream.Location;

/** Compiles one Java file in memory, against the JDK and {@code foothold.api} and nothing else. */
final class SourceCompiler {
  /** The name of the class loader, which marks the student's own lines in a stack trace. */
  static final String LOADER = "student";

  private static final String API = PlayerController.class.getPackageName();
  private static final List<Class<?>> OFFERED =
      List.of(PlayerController.class, Wish.class, Mover.class, Vector2.class, Axis.class);

  private SourceCompiler() {}

  /** The classes that the file declares. None of their code has been run. */
  static List<Class<?>> compile(Path file) {
    Place place = Place.of(file.toString());
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new BadInput(
          place, "this Java has no compiler; did you mean to start Foothold with a JDK?");
    }
    List<JavaFileObject> sources =
        new ArrayList<>(List.of(source(String.valueOf(file.getFileName()), TextFile.read(file))));
    for (Class<?> offered : OFFERED) {
      SourceRef whole = SourceRef.in(offered, "");
      sources.add(source(whole.fileName(), Excerpt.of(whole, place).text()));
    }
    DiagnosticCollector<JavaFileObject> complaints = new DiagnosticCollector<>();
    try (Outputs outputs = new Outputs(
        javac.getStandardFileManager(complaints, Locale.ROOT, StandardCharsets.UTF_8))) {
      if (!javac
          .getTask(null, outputs, complaints, List.of("-proc:none", "-g"), null, sources)
          .call()) {
        throw firstError(complaints, file);
      }
      return new Loader(outputs.classes).loadAll();
    } catch (IOException | ClassNotFoundException | LinkageError | SecurityException failure) {
      throw new BadInput(place, "this cannot be compiled and loaded: " + failure.getMessage());
    }
  }

  private static BadInput firstError(DiagnosticCollector<JavaFileObject> complaints, Path file) {
    List<Diagnostic<? extends JavaFileObject>> errors = complaints.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .toList();
    Diagnostic<?> first = errors.get(0);
    return new BadInput(
        new Place(file.toString(), (int) Math.max(0, first.getLineNumber()), (int)
            first.getColumnNumber()),
        first.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ")
            + (errors.size() > 1 ? " (and " + (errors.size() - 1) + " more)" : ""));
  }

  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(
        URI.create("memory:///" + URLEncoder.encode(name, StandardCharsets.UTF_8)),
        JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
      }
    };
  }

  /** Keeps what the compiler writes, by class name. */
  private static final class Outputs extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();

    Outputs(StandardJavaFileManager files) throws IOException {
      super(files);
      files.setLocation(StandardLocation.CLASS_PATH, List.of());
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("memory:///output"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return classes.computeIfAbsent(name, none -> new ByteArrayOutputStream());
        }
      };
    }
  }

  /** Gives the student's classes the running program's own copy of the API. */
  private static final class Loader extends ClassLoader {
    private final Map<String, ByteArrayOutputStream> classes;

    Loader(Map<String, ByteArrayOutputStream> classes) {
      super(LOADER, ClassLoader.getPlatformClassLoader());
      this.classes = classes;
    }

    List<Class<?>> loadAll() throws ClassNotFoundException {
      List<Class<?>> own = new ArrayList<>();
      for (String name : classes.keySet()) {
        if (!name.startsWith(API + ".")) {
          own.add(loadClass(name));
        }
      }
      return own;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith(API + ".") || name.equals(Brake.class.getName())) {
        return PlayerController.class.getClassLoader().loadClass(name);
      }
      ByteArrayOutputStream bytes = classes.get(name);
      if (bytes == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] stoppable = Rewriter.rewrite(bytes.toByteArray());
      return defineClass(name, stoppable, 0, stoppable.length);
    }
  }
}
