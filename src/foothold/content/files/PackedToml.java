package foothold.content.files;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.util.ArrayList;
import java.util.List;

/**
 * TOML without its blank lines and comment lines. The parser's time grows with the cube of a run of
 * those, so a long stretch that was commented out would hang it.
 *
 * @param lineNumbers for each line that is left, its number in the file
 */
record PackedToml(String text, List<Integer> lineNumbers) {
  /** The parser needs a few hundred bytes for each. A line of a string counts as one, however long. */
  private static final int MOST_TOKENS = 500_000;

  static PackedToml of(String file, String written) {
    int tokens = 0;
    StringBuilder kept = new StringBuilder();
    List<Integer> numbers = new ArrayList<>();
    int number = 1;
    for (int start = 0; start < written.length(); ) {
      int end = start;
      // A line ends at the next break that is not inside a string.
      for (boolean more = true; more && end < written.length(); end = endOfToken(written, end)) {
        more = written.charAt(end) != '\n';
        tokens +=
            written.charAt(end) == ' ' ? 0 : 1 + breaks(written, end + 1, endOfToken(written, end));
        if (tokens > MOST_TOKENS) {
          throw new BadInput(
              new Place(file, number, 1),
              "by here the file is past its limit of " + MOST_TOKENS
                  + " words, numbers and signs; did you mean another one?");
        }
      }
      String piece = written.substring(start, end);
      boolean matters = !piece.isBlank() && !piece.stripLeading().startsWith("#");
      kept.append(matters ? piece : "");
      for (long lines = piece.lines().count(); lines > 0; lines--, number++) {
        if (matters) {
          numbers.add(number);
        }
      }
      start = end;
    }
    numbers.add(number);
    return new PackedToml(kept.toString(), numbers);
  }

  /** The parser cuts a string at each of these. */
  private static int breaks(String text, int from, int to) {
    int count = 0;
    for (int at = from; at < to; at++) {
      count += "\n\\'\"".indexOf(text.charAt(at)) >= 0 ? 1 : 0;
    }
    return count;
  }

  private static int endOfToken(String text, int start) {
    char letter = text.charAt(start);
    if (letter == '"' || letter == '\'') {
      return TomlScanner.endOfString(text, start);
    }
    int end = start + 1;
    while (end < text.length()
        && (letter == '#'
            ? text.charAt(end) != '\n'
            : Character.isLetterOrDigit(letter) && Character.isLetterOrDigit(text.charAt(end)))) {
      end++;
    }
    return end;
  }

  int lineInFile(int line) {
    return lineNumbers.get(Math.min(line, lineNumbers.size()) - 1);
  }
}
