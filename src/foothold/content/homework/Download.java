package foothold.content.homework;

import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * What an instructor has downloaded: a folder or a zip of the class's files, with more folders and
 * zips inside. Every file in it is accounted for, and nothing is unpacked to disk.
 */
final class Download {
  private static final int MOST_FILES = 10_000;
  private static final int MOST_FILES_IN_INNER_ZIP = 1_000;
  private static final int MOST_BYTES_IN_INNER_ZIP = 64 << 20;
  private static final int DEEPEST_ZIP = 3;

  /** A hand-in or a receipt shows what it is within this many bytes, so a long video is never read. */
  private static final int FIRST_BYTES = 1024;

  /** What Windows may still write the names in a zip in. */
  private static final Charset OLD_ZIP_NAMES = Charset.forName("IBM437");

  /** What operating systems and editors leave in folders. A student's name can also start with a dot. */
  private static final Pattern LITTER = Pattern.compile(
      "(?i)(.*/)?((__MACOSX|\\.git|\\.svn|\\.idea|\\.vscode)/.*|\\.DS_Store|Thumbs\\.db|desktop\\.ini)");

  /** The first bytes of the ._ file that a Mac writes beside another. */
  private static final byte[] APPLE_DOUBLE = {0, 5, 0x16, 7};

  /**
   * One file.
   *
   * @param path where it is in the download, with a / after each folder or zip
   * @param modified in milliseconds
   * @param problem why it has no text, if it has none
   */
  record Item(
      String path, long modified, String text, @Nullable BadInput problem) {}

  private final Place place;
  private final Consumer<Item> visitor;
  private int visited;
  private long bytesLeft;

  private Download(Path download, Consumer<Item> visitor) {
    this.place = Place.of(download.toString());
    this.visitor = visitor.andThen(item -> visited++);
  }

  /** Calls {@code visitor} with each file, but for those in a folder that are {@code leftOut}. */
  static void read(Path download, Predicate<Path> leftOut, Consumer<Item> visitor) {
    Download reader = new Download(download, visitor);
    try {
      if (Files.isDirectory(download)) {
        reader.folder(download, leftOut);
      } else if (!Files.exists(download)) {
        throw new BadInput(
            reader.place, "there is no such folder or zip" + TextFile.suggestion(download));
      } else if (isZip(download.toString())) {
        reader.zip(ZipFile.builder().setPath(download), "", 0);
      } else {
        reader.file(download, String.valueOf(download.getFileName()));
      }
    } catch (IOException failure) {
      throw new BadInput(
          reader.place,
          "this cannot be read as a folder or a zip ("
              + ExceptionUtils.getRootCause(failure).getMessage()
              + "); did you mean to download it again?");
    }
    if (reader.visited == 0) {
      throw new BadInput(reader.place, "there are no files here; did you mean another folder?");
    }
  }

  private void folder(Path root, Predicate<Path> leftOut) throws IOException {
    List<Path> found = new ArrayList<>();
    Files.walkFileTree(
        root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            found.add(file);
            checkCount(found.size(), MOST_FILES, place);
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            found.add(file);
            return FileVisitResult.CONTINUE;
          }
        });
    found.stream()
        .filter(leftOut.negate())
        .sorted(Comparator.comparing(Path::toString))
        .forEach(file -> file(file, root.relativize(file).toString()));
  }

  private void file(Path file, String path) {
    IOSupplier<InputStream> opener = () -> {
      if (!Files.isRegularFile(file)) {
        throw new IOException("it is a broken link, or a folder that cannot be opened");
      }
      return Files.newInputStream(file);
    };
    entry(path, file.toFile().lastModified(), opener, 0);
  }

  private void zip(ZipFile.Builder source, String prefix, int depth) throws IOException {
    try (ZipFile zip = source.get()) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      entries.removeIf(entry -> nameOf(entry).endsWith("/"));
      checkCount(
          entries.size(),
          depth == 0 ? MOST_FILES : MOST_FILES_IN_INNER_ZIP,
          depth == 0 ? place : Place.of(prefix));
      entries.sort(Comparator.comparing(Download::nameOf));
      for (ZipArchiveEntry entry : entries) {
        entry(prefix + nameOf(entry), entry.getTime(), () -> zip.getInputStream(entry), depth);
      }
    }
  }

  private static String nameOf(ZipArchiveEntry entry) {
    byte[] raw = entry.getRawName();
    String name = entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
        ? new String(raw, TextFile.charsetOf(raw, OLD_ZIP_NAMES))
        : entry.getName();
    return name.replace('\\', '/').replaceAll("(?<=^|/)\\.?/", "")
        + (entry.isDirectory() ? "/" : "");
  }

  /** {@code depth} counts the students' own zips around it. Whatever goes wrong spoils only this file. */
  private void entry(String written, long modified, IOSupplier<InputStream> opener, int depth) {
    String path = Spelling.composed(written.replace('\\', '/'));
    if (LITTER.matcher(path).matches()) {
      return;
    }
    if (depth == 0) {
      bytesLeft = MOST_BYTES_IN_INNER_ZIP;
    }
    try (InputStream stream = new BufferedInputStream(opener.get())) {
      stream.mark(FIRST_BYTES);
      byte[] start = stream.readNBytes(FIRST_BYTES);
      stream.reset();
      if (Arrays.equals(Arrays.copyOf(start, APPLE_DOUBLE.length), APPLE_DOUBLE)) {
        return;
      } else if (start.length == 0) {
        throw new BadInput(Place.of(path), "this file is empty, and so is not a hand-in");
      } else if (isZip(path)) {
        innerZip(bytes(stream, MOST_BYTES_IN_INNER_ZIP, path, depth), path, depth + 1);
      } else if (Sender.isReceipt(path)
          || new String(start, TextFile.charsetOf(start)).matches("(?s)\uFEFF?\\s*\\{.*")) {
        String text = TextFile.text(path, bytes(stream, TextFile.MOST_BYTES, path, depth));
        visitor.accept(new Item(path, modified, text, null));
      } else {
        throw HandIn.notOne(path);
      }
    } catch (BadInput bad) {
      visitor.accept(new Item(path, modified, "", bad));
    } catch (IOException failure) {
      visitor.accept(new Item(
          path,
          modified,
          "",
          new BadInput(
              Place.of(path),
              "this cannot be opened: " + ExceptionUtils.getRootCause(failure).getMessage())));
    }
  }

  private void innerZip(byte[] bytes, String path, int depth) throws IOException {
    if (depth > DEEPEST_ZIP) {
      throw new BadInput(
          Place.of(path), "this is past the limit of " + DEEPEST_ZIP + " zips inside one another");
    }
    int before = visited;
    zip(ZipFile.builder().setByteArray(bytes), path + "/", depth);
    if (visited == before) {
      throw HandIn.notOne(path);
    }
  }

  /** All the files in one student's zip share one limit, so that a small zip cannot hold a huge amount of work. */
  private byte[] bytes(InputStream stream, int most, String path, int depth) throws IOException {
    if (depth > 0 && bytesLeft <= 0) {
      throw new BadInput(
          Place.of(path),
          "the zip that this is in unpacks to over the limit of " + (MOST_BYTES_IN_INNER_ZIP >> 20)
              + " MB");
    }
    BoundedInputStream counted =
        BoundedInputStream.builder().setInputStream(stream).get();
    try {
      return TextFile.bytes(counted, most, Place.of(path));
    } finally {
      bytesLeft -= depth > 0 ? counted.getCount() : 0;
    }
  }

  private static void checkCount(int count, int most, Place place) {
    if (count > most) {
      throw new BadInput(
          place,
          "this is past the limit of " + most + " files; did you mean a smaller folder or zip?");
    }
  }

  private static boolean isZip(String name) {
    return Spelling.fold(name).endsWith(".zip");
  }
}
