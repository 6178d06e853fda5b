package foothold.app.export;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** An animation that loops, built up in memory a frame at a time. */
final class Gif {
  private static final String FORMAT = "javax_imageio_gif_image_1.0";

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes);
  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private boolean begun;

  Gif add(BufferedImage frame, long hundredths) {
    try {
      if (!begun) {
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
      }
      // The JDK's writer chooses a palette of 256 colours for each frame.
      IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
      metadata.mergeTree(FORMAT, timing(hundredths));
      writer.writeToSequence(new IIOImage(frame, null, metadata), null);
      begun = true;
      return this;
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
  }

  private IIOMetadataNode timing(long hundredths) {
    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    child(
        root,
        "GraphicControlExtension",
        Map.of(
            "disposalMethod",
            "none",
            "userInputFlag",
            "FALSE",
            "transparentColorFlag",
            "FALSE",
            "transparentColorIndex",
            "0",
            "delayTime",
            String.valueOf(hundredths)));
    if (!begun) {
      // Netscape's extension, with a count of 0, is how a GIF asks to loop for ever.
      child(
              child(root, "ApplicationExtensions", Map.of()),
              "ApplicationExtension",
              Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
          .setUserObject(new byte[] {1, 0, 0});
    }
    return root;
  }

  private static IIOMetadataNode child(
      IIOMetadataNode parent, String name, Map<String, String> attributes) {
    IIOMetadataNode child = new IIOMetadataNode(name);
    attributes.forEach(child::setAttribute);
    parent.appendChild(child);
    return child;
  }

  byte[] finish() {
    try (stream) {
      writer.endWriteSequence();
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
    return bytes.toByteArray();
  }
}
