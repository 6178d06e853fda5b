package foothold.app.export;

import foothold.content.files.AtomicFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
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

/** Turns a part of the window into an image. */
public final class Pictures {
  private Pictures() {}

  /** It is made smaller if it is wider than {@code widest}. */
  public static BufferedImage of(Region region, double widest, Color background) {
    double scale = Math.min(1, widest / region.getWidth());
    SnapshotParameters parameters = new SnapshotParameters();
    parameters.setFill(background);
    parameters.setTransform(Transform.scale(scale, scale));
    int width = Math.max(1, (int) (region.getWidth() * scale));
    int height = Math.max(1, (int) (region.getHeight() * scale));
    parameters.setViewport(
        new Rectangle2D(region.getLayoutX() * scale, region.getLayoutY() * scale, width, height));
    int[] pixels = new int[width * height];
    region
        .snapshot(parameters, new WritableImage(width, height))
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, pixels, 0, width);
    return image;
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
