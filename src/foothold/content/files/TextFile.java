package foothold.content.files;

import com.glaforge.i18n.io.CharsetToolkit;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Reads a text file however an editor saved it. */
public final class TextFile {
  public static final int MOST_BYTES = 16 << 20;
  private static final Charset WINDOWS = Charset.forName("windows-1252");

  private TextFile() {}

  /** The text, with every line ending in a plain line feed. */
  public static String read(Path path) {
    return text(path.toString(), bytes(path));
  }

  /** The same for bytes that have been read already. {@code file} is the name to use in messages. */
  public static String text(String file, byte[] bytes) {
    String text = new String(bytes, charsetOf(bytes))
        .replaceFirst("^\uFEFF", "")
        .replace("\r\n", "\n")
        .replace('\r', '\n');
    if (text.contains("\0")) {
      throw new BadInput(
          new Place(file, 1, 1).inText(text, text.indexOf('\0')),
          "there is a zero byte here, so this is not text, or is UTF-16 without a byte-order mark; did you mean to save it as UTF-8?");
    }
    return text;
  }

  public static Charset charsetOf(byte[] bytes) {
    return charsetOf(bytes, WINDOWS);
  }

  /** UTF-8 or UTF-16 if the bytes are either, and otherwise {@code legacy}. */
  public static Charset charsetOf(byte[] bytes, Charset legacy) {
    // The library does not look at the last six bytes that it is given.
    return new CharsetToolkit(Arrays.copyOf(bytes, bytes.length + 6), legacy).guessEncoding();
  }

  public static byte[] bytes(Path path) {
    Place place = Place.of(path.toString());
    if (Files.isDirectory(path)) {
      throw new BadInput(place, "this is a folder; did you mean a file inside it?");
    }
    try (InputStream stream = Files.newInputStream(path)) {
      return bytes(stream, MOST_BYTES, place);
    } catch (NoSuchFileException missing) {
      throw new BadInput(place, "there is no such file" + suggestion(path));
    } catch (AccessDeniedException denied) {
      throw new BadInput(place, "you do not have permission to read this file");
    } catch (IOException failure) {
      throw new BadInput(place, "this file cannot be read: " + failure.getMessage());
    }
  }

  /** Stops reading as soon as there are more than {@code most}. */
  public static byte[] bytes(InputStream stream, int most, Place place) throws IOException {
    byte[] bytes = stream.readNBytes(most + 1);
    if (bytes.length > most) {
      throw new BadInput(
          place,
          "this file is over the limit of " + (most >> 20) + " MB; did you mean another one?");
    }
    return bytes;
  }

  /** The end of a message about a missing file. */
  public static String suggestion(Path path) {
    try (Stream<Path> beside = Files.list(path.toAbsolutePath().resolveSibling(""))) {
      List<String> names =
          beside.map(file -> String.valueOf(file.getFileName())).sorted().toList();
      return names.isEmpty()
          ? ""
          : "; " + Spelling.advice(String.valueOf(path.getFileName()), names);
    } catch (IOException noFolder) {
      return ", nor the folder it would be in";
    }
  }
}
