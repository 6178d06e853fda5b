package foothold.engine.tuning;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Numbers the tunables' keys, so that a {@link Tuning} can keep its values in an array. A tick reads
 * about ninety of them, and an index is quicker than looking up a key.
 */
final class Slots {
  private static final Map<String, Integer> NUMBERS = new LinkedHashMap<>();

  private Slots() {}

  static synchronized int of(String key) {
    return NUMBERS.computeIfAbsent(key, added -> NUMBERS.size());
  }
}
