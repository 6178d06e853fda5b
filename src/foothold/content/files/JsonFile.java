package foothold.content.files;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;

/** Records as JSON, in files that carry a format number. */
public final class JsonFile {
  private static final ObjectMapper JSON = JsonMapper.builder()
      .enable(
          DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
          DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
      .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
      .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
      .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
      .build();

  private JsonFile() {}

  public static String write(Record value) {
    try {
      return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n";
    } catch (JsonProcessingException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  /** The format number of a file, or 0 if it has none that can be read. */
  public static int format(String text) {
    try {
      return JSON.readTree(text).path("format").asInt(0);
    } catch (JsonProcessingException damaged) {
      return 0;
    }
  }

  /** {@code what} says what the file ought to be, as in "a hand-in". */
  public static <T extends Record> T read(
      String file, String text, Class<T> type, int newestFormat, String what) {
    if (format(text) > newestFormat) {
      throw new BadInput(
          Place.of(file),
          "format " + format(text) + " is newer than this Foothold, which reads format "
              + newestFormat + "; did you mean to use a newer one?");
    }
    try {
      T value = JSON.readValue(text, type);
      if (value == null) {
        throw new BadInput(Place.of(file), "this is empty, and not " + what);
      }
      return value;
    } catch (JsonProcessingException damaged) {
      JsonLocation at = damaged.getLocation();
      String cause = damaged instanceof InvalidNullException missing
          ? missing.getPropertyName() + " has no value"
          : String.valueOf(damaged.getOriginalMessage())
              .split("[(:;\\n]", -1)[0]
              .strip();
      throw new BadInput(
          at == null
              ? Place.of(file)
              : new Place(file, Math.max(0, at.getLineNr()), at.getColumnNr()),
          "this looks like " + what + ", but is damaged (" + cause + ")");
    }
  }
}
