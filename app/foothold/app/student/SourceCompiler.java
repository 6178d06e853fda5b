package foothold.app.student;

import foothold.engine.problem.Place;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles one Java file in memory, against the JDK and {@code foothold.api} and nothing else. */
final class SourceCompiler {
  private static final @Nullable JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  private SourceCompiler() {}

  /** The classes that the file declares, by name. None of their code is run. */
  static Map<String, byte[]> compile(String file, String text, List<String> options) {
    if (JAVAC == null) {
      throw refusal(file, "this Java has no compiler; did you mean to start Foothold with a JDK?");
    }
    DiagnosticCollector<JavaFileObject> complaints = new DiagnosticCollector<>();
    List<String> all =
        Stream.concat(Stream.of("-proc:none", "-g"), options.stream()).toList();
    try (ApiFiles files =
        new ApiFiles(JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8))) {
      if (JAVAC
          .getTask(Writer.nullWriter(), files, complaints, all, null, List.of(source(text)))
          .call()) {
        return files.classes();
      }
    } catch (IOException | IllegalStateException failure) {
      throw refusal(file, "this cannot be compiled: " + failure.getMessage());
    }
    List<CompileErrors.Problem> errors = complaints.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .map(each -> problem(each, file))
        .toList();
    throw errors.isEmpty()
        ? refusal(file, "this is nested too deeply for the compiler")
        : new CompileErrors(errors);
  }

  static CompileErrors refusal(String file, String why) {
    return new CompileErrors(List.of(CompileErrors.Problem.onLine(file, 0, why)));
  }

  private static CompileErrors.Problem problem(Diagnostic<?> error, String file) {
    // An error about a whole class or method is marked only where it begins.
    long start = Math.max(
        0,
        error.getCode().startsWith("compiler.err.does.not.override")
            ? error.getPosition()
            : error.getStartPosition());
    return new CompileErrors.Problem(
        new Place(file, (int) Math.max(0, error.getLineNumber()), (int) error.getColumnNumber()),
        (int) start,
        (int) Math.max(start + 1, error.getEndPosition()),
        error
            .getMessage(Locale.ROOT)
            .replaceAll("\\s*\\R\\s*", "; ")
            .replaceAll(" +", " ")
            .replace(ApiFiles.API + ".", ""));
  }

  /** A download is often renamed, so the class need not be named after its file. */
  private static JavaFileObject source(String text) {
    return new SimpleJavaFileObject(URI.create("memory:///Own.java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
      }

      @Override
      public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info");
      }
    };
  }
}
