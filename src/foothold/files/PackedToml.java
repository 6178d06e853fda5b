package foothold.files;

import java.util.ArrayList;
import java.util.List;

/**
 * TOML without its blank lines and comment lines. The parser's time grows with the cube of a run of
 * those, so a long stretch that was commented out would hang it.
 *
 * @param lineNumbers for each line that is left, its number in the file
 */
record PackedToml(String text, List<Integer> lineNumbers) {
  static PackedToml of(String written) {
    StringBuilder kept = new StringBuilder();
    List<Integer> numbers = new ArrayList<>();
    int number = 1;
    for (int start = 0; start < written.length(); ) {
      int end = endOfLine(written, start);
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

  /** Just past the next line break that is not inside a string of several lines. */
  private static int endOfLine(String text, int start) {
    int at = start;
    while (at < text.length() && text.charAt(at) != '\n') {
      char letter = text.charAt(at);
      if (letter == '#') {
        at = text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
      } else {
        at = letter == '"' || letter == '\'' ? TomlScanner.endOfString(text, at) : at + 1;
      }
    }
    return Math.min(text.length(), at + 1);
  }

  int lineInFile(int line) {
    return lineNumbers.get(Math.min(line, lineNumbers.size()) - 1);
  }
}
