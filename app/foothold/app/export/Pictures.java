package foothold.app.export;

import foothold.content.files.AtomicFile;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.transform.Transform;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Turns parts of the window into an image. */
public final class Pictures {
  private Pictures() {}

  /** The size of a picture of some parts, one under another. It is made smaller if it would be wider than {@code widest}. */
  public static Dimension sizeOf(List<Region> parts, double widest) {
    double width = widthOf(parts);
    double scale = Math.min(1, widest / width);
    return new Dimension(Math.max(1, (int) (width * scale)), Math.max(1, (int)
        (parts.stream().mapToDouble(Region::getHeight).sum() * scale)));
  }

  private static double widthOf(List<Region> parts) {
    return parts.stream().mapToDouble(Region::getWidth).max().orElse(1);
  }

  /** The parts, one under another. Whatever does not fit into {@code size} is cut off at the bottom. */
  public static BufferedImage of(List<Region> parts, Dimension size, Color background) {
    double scale = size.width / widthOf(parts);
    BufferedImage image = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
    int top = 0;
    for (Region part : parts) {
      int left = size.height - top;
      int height = part.equals(parts.get(parts.size() - 1))
          ? left
          : Math.min(left, (int) (part.getHeight() * scale));
      if (height > 0) {
        image.setRGB(
            0,
            top,
            size.width,
            height,
            pixels(part, scale, size.width, height, background),
            0,
            size.width);
        top += height;
      }
    }
    return image;
  }

  private static int[] pixels(Region part, double scale, int width, int height, Color background) {
    SnapshotParameters parameters = new SnapshotParameters();
    parameters.setFill(background);
    parameters.setTransform(Transform.scale(scale, scale));
    parameters.setViewport(
        new Rectangle2D(part.getLayoutX() * scale, part.getLayoutY() * scale, width, height));
    int[] pixels = new int[width * height];
    part.snapshot(parameters, new WritableImage(width, height))
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    return pixels;
  }

  public static void writePng(BufferedImage image, Path file) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", stream);
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
    AtomicFile.write(file, bytes.toByteArray());
  }
}
