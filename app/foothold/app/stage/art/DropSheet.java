package foothold.app.stage.art;

import foothold.api.Vector2;
import java.nio.IntBuffer;
import java.util.Arrays;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** A fountain's drops, written straight into pixels and drawn as one image. */
final class DropSheet {
  private int[] pixels = new int[0];
  private @Nullable PixelBuffer<IntBuffer> buffer;
  private @Nullable WritableImage image;
  private int width;
  private int height;

  // The part that has drops in it. Only that is drawn and cleared.
  private int left = Integer.MAX_VALUE;
  private int top = Integer.MAX_VALUE;
  private int right;
  private int bottom;

  void begin(Vector2 canvas) {
    for (int row = top; row < bottom; row++) {
      Arrays.fill(pixels, row * width + left, row * width + right, 0);
    }
    left = Integer.MAX_VALUE;
    top = Integer.MAX_VALUE;
    right = 0;
    bottom = 0;
    int wantedWidth = Math.max(1, (int) Math.round(canvas.x()));
    int wantedHeight = Math.max(1, (int) Math.round(canvas.y()));
    if (width != wantedWidth || height != wantedHeight) {
      width = wantedWidth;
      height = wantedHeight;
      pixels = new int[width * height];
      buffer = new PixelBuffer<>(
          width, height, IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance());
      image = new WritableImage(buffer);
    }
  }

  /** A square, from amber when {@code young} is 1 to blue when it is 0. */
  void add(int x, int y, int side, double young) {
    if (x < 0 || y < 0 || x > width - side || y > height - side) {
      return;
    }
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + side);
    bottom = Math.max(bottom, y + side);
    int alpha = Math.min(255, (int) (255 * 2.5 * young));
    int premultiplied = alpha << 24
        | (int) (alpha * young) << 16
        | (int) (alpha * (0.45 + 0.2 * young)) << 8
        | (int) (alpha * (1 - young));
    // The youngest shows, so that the picture does not depend on the order in the store.
    for (int row = y; row < y + side; row++) {
      for (int at = row * width + x; at < row * width + x + side; at++) {
        pixels[at] = unsignedMax(premultiplied, pixels[at]);
      }
    }
  }

  private static int unsignedMax(int one, int other) {
    return Math.max(one ^ Integer.MIN_VALUE, other ^ Integer.MIN_VALUE) ^ Integer.MIN_VALUE;
  }

  void draw(GraphicsContext graphics) {
    if (buffer == null || left > right) {
      return;
    }
    int across = right - left;
    int down = bottom - top;
    buffer.updateBuffer(changed -> new Rectangle2D(left, top, across, down));
    graphics.save();
    graphics.setImageSmoothing(false);
    graphics.drawImage(image, left, top, across, down, left, top, across, down);
    graphics.restore();
  }
}
