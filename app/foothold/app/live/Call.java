package foothold.app.live;

import java.util.List;
import java.util.Map;

/**
 * One call into some watched code, together with whatever else of that code it called in turn.
 *
 * @param lines the number of each line that ran, and the values on it by name
 * @param entries the methods that were entered, the outermost first
 */
public record Call(Map<Integer, Map<String, String>> lines, List<Entry> entries) {
  /** The name under which a method's result is noted. */
  public static final String RESULT = "returns";

  /** A method being entered. {@code firstLine} is that of its first statement. */
  public record Entry(String method, int firstLine, Map<String, String> arguments) {}

  /** Tells the method that was called from the others in its file. */
  public int method() {
    return entries.get(0).firstLine();
  }
}
