package foothold.content.tiled;

import foothold.api.Vector2;
import foothold.engine.problem.BadInput;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** A rectangle of a tile layer's cells. Each is a tile's global id, with flags in its top four bits. */
@SuppressWarnings(
    "ArrayRecordComponent") // A list of millions of boxed numbers would not fit in memory.
record Chunk(int left, int top, int width, int[] cells) {
  private static final Pattern NUMBER = Pattern.compile("[^,\\s]+");

  /** {@code area} gives the size, {@code format} the encoding, and {@code data} the cells. {@code room} is how many more the map may have. */
  static Chunk read(Element area, Element format, Element data, int room) {
    long width = (long) area.number("width", 0);
    long height = (long) area.number("height", 0);
    if (width < 0 || height < 0 || width * height > room) {
      throw area.mistake(width + " by " + height + " cells are past the limit of "
          + TiledMap.MOST_CELLS + " for all layers together; did you mean a smaller map?");
    }
    int[] cells = new int[(int) (width * height)];
    String encoding = format.text("encoding");
    if (!List.of("", "csv", "base64").contains(encoding)) {
      throw BadInput.unknown(format.place, "encoding", encoding, List.of("csv", "base64"));
    }
    int found = encoding.equals("base64") ? unpack(format, data, cells) : split(data, cells);
    if (found != cells.length) {
      throw data.mistake(
          "there are " + (found > cells.length ? "more than " + cells.length : "only " + found)
              + " cells for a size of " + width + " by " + height
              + "; did you mean to save it again from Tiled?");
    }
    Vector2 corner = area.name.equals("chunk") ? area.pair("x", "y", Vector2.ZERO) : Vector2.ZERO;
    return new Chunk((int) corner.x(), (int) corner.y(), (int) width, cells);
  }

  private static int split(Element data, int[] cells) {
    int found = 0;
    for (Matcher number = NUMBER.matcher(data.content);
        found <= cells.length && number.find();
        found++) {
      if (found < cells.length) {
        cells[found] = gid(number.group(), data);
      }
    }
    return found;
  }

  /** With its flags, an id can be too large for a signed int. */
  static int gid(String written, Element owner) {
    try {
      return Integer.parseUnsignedInt(written);
    } catch (NumberFormatException notAnId) {
      throw owner.mistake("'" + written.substring(0, Math.min(20, written.length()))
          + "' is not a tile's number; did you mean to save it again from Tiled?");
    }
  }

  /** No more is inflated than the layer has room for, however much is packed in. */
  private static int unpack(Element format, Element data, int[] cells) {
    try (InputStream stream = inflating(
        format,
        new ByteArrayInputStream(Base64.getMimeDecoder().decode(data.content.toString())))) {
      byte[] bytes = stream.readNBytes((cells.length + 1) * Integer.BYTES);
      int found = bytes.length / Integer.BYTES;
      ByteBuffer.wrap(bytes)
          .order(ByteOrder.LITTLE_ENDIAN)
          .asIntBuffer()
          .get(cells, 0, Math.min(found, cells.length));
      return found;
    } catch (BadInput unknown) {
      throw unknown;
    } catch (IOException | RuntimeException damaged) {
      // The zstd decoder says that data is damaged with several kinds of unchecked exception.
      throw data.mistake("the packed cells are damaged; did you mean to save it again from Tiled?");
    }
  }

  private static InputStream inflating(Element format, InputStream packed) throws IOException {
    return switch (format.text("compression")) {
      case "" -> packed;
      case "zlib" -> new InflaterInputStream(packed);
      case "gzip" -> new GZIPInputStream(packed);
      case "zstd" -> new ZstdInputStream(packed);
      default ->
        throw BadInput.unknown(
            format.place,
            "compression",
            format.text("compression"),
            List.of("zlib", "gzip", "zstd"));
    };
  }
}
