package foothold.engine.simulation;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/** A short name for a whole run. A change in the last bit of any value changes it. */
public final class Fingerprint {
  private static final int BYTES_SHOWN = 8;

  private Fingerprint() {}

  public static String of(List<Row> rows) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES);
    for (Row row : rows) {
      for (int slot = 0; slot < row.size(); slot++) {
        digest.update(bytes.putDouble(0, row.get(slot)).array());
      }
    }
    return HexFormat.of().formatHex(digest.digest(), 0, BYTES_SHOWN);
  }

  /** The same for a text. */
  public static String of(String text) {
    return DigestUtils.sha256Hex(text).substring(0, 2 * BYTES_SHOWN);
  }
}
