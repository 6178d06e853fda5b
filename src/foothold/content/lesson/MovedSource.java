package foothold.content.lesson;

import foothold.engine.trace.SourceRef;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;
import org.apache.commons.lang3.StringUtils;

/** Keeps the source links of older lessons working, after the code that they point to has moved. */
final class MovedSource {
  private static final String ROOT = "foothold/";
  private static final Properties NEW_PLACES = read();

  private MovedSource() {}

  /** Where it is now, which may be where it always was. */
  static SourceRef follow(SourceRef link) {
    String file = link.file().substring(ROOT.length());
    String region = NEW_PLACES.getProperty(file + "#" + link.region());
    return region == null
        ? new SourceRef(ROOT + NEW_PLACES.getProperty(file, file), link.region())
        : new SourceRef(
            ROOT + StringUtils.substringBefore(region, "#"),
            StringUtils.substringAfter(region, "#"));
  }

  private static Properties read() {
    Properties places = new Properties();
    try (InputStream stream = MovedSource.class.getResourceAsStream("moved.properties")) {
      places.load(stream);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return places;
  }
}
