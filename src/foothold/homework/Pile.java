package foothold.homework;

import foothold.problem.BadInput;
import foothold.problem.Place;
import foothold.problem.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import java.util.zip.ZipException;

/** The files that a class has handed in: a folder, or a course platform's zip, with folders inside or not. */
final class Pile {
  private static final int MOST_FILES = 10_000;

  private Pile() {}

  /** Calls {@code visitor} with each file and its name within the pile. Nothing is ever unpacked to disk. */
  static <T> List<T> each(Path pile, BiFunction<String, Path, T> visitor) {
    Place place = Place.of(pile.toString());
    try {
      if (Files.isDirectory(pile)) {
        return under(pile, visitor, place);
      } else if (!Files.exists(pile)) {
        throw new BadInput(place, "there is no such folder or zip");
      } else if (!Spelling.fold(pile.toString()).endsWith(".zip")) {
        return List.of(visitor.apply(String.valueOf(pile.getFileName()), pile));
      }
      try (FileSystem zip = openZip(pile)) {
        return under(zip.getPath("/"), visitor, place);
      }
    } catch (IOException | UncheckedIOException | ProviderNotFoundException failure) {
      throw new BadInput(
          place, "this cannot be read as a folder or a zip: " + failure.getMessage());
    }
  }

  /** Names in a zip are in UTF-8, or else in the old IBM code page that Windows may still use. */
  private static FileSystem openZip(Path zip) throws IOException {
    try {
      return FileSystems.newFileSystem(zip);
    } catch (ZipException notUtf8) {
      return FileSystems.newFileSystem(zip, Map.of("encoding", "IBM437"));
    }
  }

  private static <T> List<T> under(Path root, BiFunction<String, Path, T> visitor, Place place)
      throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      List<Path> files = all.filter(
              file -> Files.isRegularFile(file) && !isLitter(root.relativize(file)))
          .limit(MOST_FILES + 1)
          .sorted()
          .toList();
      if (files.isEmpty() || files.size() > MOST_FILES) {
        throw new BadInput(
            place,
            (files.isEmpty()
                    ? "there are no files here"
                    : "there are over " + MOST_FILES + " files here")
                + "; did you mean another folder?");
      }
      return files.stream()
          .map(file -> visitor.apply(root.relativize(file).toString().replace('\\', '/'), file))
          .toList();
    }
  }

  /** What operating systems leave in folders and zips. */
  private static boolean isLitter(Path relative) {
    return StreamSupport.stream(relative.spliterator(), false)
        .map(Path::toString)
        .anyMatch(part -> part.startsWith(".")
            || List.of("__MACOSX", "Thumbs.db", "desktop.ini").contains(part));
  }
}
