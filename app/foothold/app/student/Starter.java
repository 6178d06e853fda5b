package foothold.app.student;

import foothold.content.files.AtomicFile;
import foothold.content.files.JavaText;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The file that a student's controller begins as. */
public final class Starter {
  private Starter() {}

  public static void write(Path file) {
    String name = JavaText.classNameFor(file, "MyController");
    Place place = Place.of(file.toString());
    if (Files.exists(file)) {
      throw new BadInput(place, "this file is already there; did you mean another name?");
    }
    try (InputStream stream =
        Objects.requireNonNull(Starter.class.getResourceAsStream("starter.txt"))) {
      AtomicFile.write(
          file,
          new String(stream.readAllBytes(), StandardCharsets.UTF_8).replace("MyController", name));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
