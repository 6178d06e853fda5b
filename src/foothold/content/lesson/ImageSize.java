package foothold.content.lesson;

import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The size of an image in pixels, read from its first bytes, so that a huge one is refused before it fills the memory. */
public record ImageSize(int width, int height) {
  private static final long MOST_PIXELS = 25_000_000;

  /** Throws {@link BadInput} if the window could not show it. */
  public static ImageSize of(Path file) {
    Place place = Place.of(file.toString());
    try (ImageInputStream stream =
        new MemoryCacheImageInputStream(new ByteArrayInputStream(TextFile.bytes(file)))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
      ImageReader reader = readers.hasNext() ? readers.next() : null;
      if (reader == null || !Spelling.fold(reader.getFormatName()).matches("png|jpeg|gif|bmp")) {
        throw new BadInput(
            place,
            "Foothold shows only PNG, JPEG, GIF and BMP images; did you mean to convert this one?");
      }
      reader.setInput(stream);
      ImageSize size = new ImageSize(reader.getWidth(0), reader.getHeight(0));
      if ((long) size.width * size.height > MOST_PIXELS) {
        throw new BadInput(
            place,
            "this image is past the limit of " + MOST_PIXELS
                + " pixels; did you mean to make it smaller?");
      }
      return size;
    } catch (IOException | IndexOutOfBoundsException damaged) {
      throw new BadInput(place, "this image is damaged; did you mean to save it again?");
    }
  }
}
