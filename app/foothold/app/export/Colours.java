package foothold.app.export;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Brings a picture down to a GIF's 256 colours. The art is flat, so the commonest ones serve well. */
final class Colours {
  private static final int MOST = 256;

  /** Colours that agree in the top five bits of red, green and blue count as one. */
  private static final int GROUPS = 1 << 15;

  private Colours() {}

  static BufferedImage reduce(BufferedImage picture) {
    int[] pixels =
        picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
    int[] counts = new int[GROUPS];
    int[] samples = new int[GROUPS];
    for (int pixel : pixels) {
      counts[group(pixel)]++;
      samples[group(pixel)] = pixel;
    }
    int[] used = IntStream.range(0, GROUPS)
        .filter(group -> counts[group] > 0)
        .boxed()
        .sorted(Comparator.comparingInt(group -> -counts[group]))
        .mapToInt(group -> samples[group])
        .toArray();
    int[] palette = Arrays.copyOf(used, MOST);
    byte[] indexes = new byte[GROUPS];
    for (int colour : used) {
      indexes[group(colour)] = (byte) nearest(palette, colour);
    }
    BufferedImage reduced = new BufferedImage(
        picture.getWidth(),
        picture.getHeight(),
        BufferedImage.TYPE_BYTE_INDEXED,
        new IndexColorModel(8, MOST, palette, 0, false, -1, DataBuffer.TYPE_BYTE));
    byte[] cells = ((DataBufferByte) reduced.getRaster().getDataBuffer()).getData();
    for (int index = 0; index < pixels.length; index++) {
      cells[index] = indexes[group(pixels[index])];
    }
    return reduced;
  }

  private static int group(int rgb) {
    return ((rgb >> 9) & 0x7c00) | ((rgb >> 6) & 0x3e0) | ((rgb >> 3) & 0x1f);
  }

  private static int nearest(int[] palette, int colour) {
    int best = 0;
    for (int index = 1; index < palette.length; index++) {
      best = distance(palette[index], colour) < distance(palette[best], colour) ? index : best;
    }
    return best;
  }

  private static int distance(int one, int other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      sum += Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff));
    }
    return sum;
  }
}
