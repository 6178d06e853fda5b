package foothold.content.lesson;

import foothold.content.files.TextFile;
import foothold.engine.trace.SourceRef;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the adapter of a technique: the class in the engine that runs it. */
public final class Adapters {
  private Adapters() {}

  public static boolean isTechnique(SourceRef source) {
    return source.file().startsWith("foothold/technique/");
  }

  /** A file of the engine that imports the technique. Of several, one that gives reasons is the likeliest. */
  public static Optional<SourceRef> of(SourceRef technique) {
    String line = "import " + technique.file().replaceFirst("\\.java$", ";").replace('/', '.');
    try (Stream<Path> all = Files.walk(BuiltIn.source().resolve("foothold/engine"))) {
      return all.filter(file -> file.toString().endsWith(".java"))
          .filter(file -> TextFile.read(file).contains(line))
          .min(Comparator.comparing((Path file) -> !TextFile.read(file).contains("SourceRef.in("))
              .thenComparing(Path::toString))
          .map(file ->
              new SourceRef(BuiltIn.source().relativize(file).toString().replace('\\', '/'), ""));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
