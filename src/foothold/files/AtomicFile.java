package foothold.files;

import foothold.problem.BadInput;
import foothold.problem.Place;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a file so that it is always either all old or all new, even if the power fails. */
public final class AtomicFile {
  private AtomicFile() {}

  public static void write(Path path, String text) {
    write(path, text.getBytes(StandardCharsets.UTF_8));
  }

  public static void writeMakingFolder(Path path, String text) {
    try {
      Files.createDirectories(path.toAbsolutePath().resolveSibling(""));
    } catch (IOException failure) {
      throw new BadInput(
          Place.of(path.toString()),
          "its folder cannot be made; did you mean somewhere that you may write?");
    }
    write(path, text);
  }

  /** Excel takes a file for UTF-8 only if it starts with a byte-order mark, so one that needs it gets it. */
  public static void writeForSpreadsheet(Path path, Stream<String> lines) {
    String text = lines.collect(Collectors.joining("\n", "", "\n"));
    write(path, text.chars().allMatch(letter -> letter < 128) ? text : "\uFEFF" + text);
  }

  public static void write(Path path, byte[] bytes) {
    Place place = Place.of(path.toString());
    if (Files.isDirectory(path)) {
      throw new BadInput(place, "this is a folder; did you mean a file inside it?");
    }
    try {
      // Renaming over a link would replace the link, and not what it leads to.
      replace(Files.exists(path) ? path.toRealPath() : path.toAbsolutePath(), bytes);
    } catch (NoSuchFileException missing) {
      throw new BadInput(
          place, "the folder for this file does not exist; did you mean to make it first?");
    } catch (AccessDeniedException denied) {
      throw new BadInput(
          place, "you do not have permission to write here; did you mean another folder?");
    } catch (IOException failure) {
      throw new BadInput(place, "this file cannot be written: " + failure.getMessage());
    }
  }

  // region replace
  /** Writes beside the old file, waits for the disk, and then swaps the names in one move. */
  private static void replace(Path path, byte[] bytes) throws IOException {
    Path beside = path.resolveSibling(
        ".foothold-" + ProcessHandle.current().pid() + "-" + path.getFileName());
    try {
      Files.write(
          beside,
          bytes,
          StandardOpenOption.CREATE,
          StandardOpenOption.TRUNCATE_EXISTING,
          StandardOpenOption.SYNC);
      Files.move(beside, path, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(beside);
    }
  }
  // endregion
}
