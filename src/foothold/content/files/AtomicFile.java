package foothold.content.files;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.technique.saving.SafeWrite;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.SystemUtils;

/** Writes a file so that it is always either all old or all new, even if the power fails. */
public final class AtomicFile {
  private static final int TRIES = 10;
  private static final long NANOSECONDS_BETWEEN_TRIES = 100_000_000;

  private AtomicFile() {}

  public static void write(Path path, String text) {
    write(path, text.getBytes(StandardCharsets.UTF_8));
  }

  public static void writeMakingFolder(Path path, String text) {
    writeMakingFolder(path, text.getBytes(StandardCharsets.UTF_8));
  }

  public static void writeMakingFolder(Path path, byte[] bytes) {
    try {
      PathUtils.createParentDirectories(path.toAbsolutePath(), (LinkOption) null);
    } catch (IOException failure) {
      throw new BadInput(
          Place.of(path.toString()),
          "its folder cannot be made; did you mean somewhere that you may write?");
    }
    write(path, bytes);
  }

  public static void write(Path path, byte[] bytes) {
    Place place = Place.of(path.toString());
    if (Files.isDirectory(path)) {
      throw new BadInput(place, "this is a folder; did you mean a file inside it?");
    }
    if (Files.exists(path) && !(Files.isRegularFile(path) && Files.isWritable(path))) {
      throw new BadInput(
          place, "this is read-only, or is not an ordinary file; did you mean another name?");
    }
    try {
      // Renaming over a link would replace the link, and not what it leads to.
      replaceWhenFree(Files.exists(path) ? path.toRealPath() : path.toAbsolutePath(), bytes);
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

  /** Windows cannot replace a file that is open. A virus scanner soon lets go, but Excel does not. */
  private static void replaceWhenFree(Path path, byte[] bytes) throws IOException {
    for (int tried = 0; tried < TRIES; tried++) {
      try {
        SafeWrite.replace(path, bytes);
        return;
      } catch (FileSystemException failure) {
        // Only a failure to swap the names has two files in it.
        if (failure.getOtherFile() == null || !SystemUtils.IS_OS_WINDOWS) {
          throw failure;
        }
        LockSupport.parkNanos(NANOSECONDS_BETWEEN_TRIES);
      }
    }
    throw new BadInput(
        Place.of(path.toString()),
        "another program, such as Excel, has this file open; did you mean to close it there first?");
  }
}
