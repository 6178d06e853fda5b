package foothold.content.files;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;

/** Writes a folder of files, and never among other people's. */
public final class NewFolder {
  private NewFolder() {}

  /** {@code contents} has each file's bytes, by its path within the folder. */
  public static void write(Path folder, Map<String, byte[]> contents) {
    Place place = Place.of(folder.toString());
    try {
      if (Files.exists(folder)
          && !(Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder))) {
        throw new BadInput(
            place, "there is already something here; did you mean a new or an empty folder?");
      }
    } catch (IOException failure) {
      throw new BadInput(place, "this folder cannot be read; did you mean another?");
    }
    contents.forEach((name, bytes) -> AtomicFile.writeMakingFolder(folder.resolve(name), bytes));
  }
}
