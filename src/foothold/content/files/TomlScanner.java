package foothold.content.files;

import foothold.content.files.TomlText.Kind;
import foothold.content.files.TomlText.Statement;
import foothold.engine.problem.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts valid TOML into its statements, keeping every letter. */
final class TomlScanner {
  private static final Pattern LEAD = Pattern.compile("(?:[ \\t]*+(?:#[^\\n]*+)?\\n)*+");
  private static final Pattern NAME =
      Pattern.compile("[\\s\\[]*+((?:\"[^\"]*+\"|'[^']*+'|[^=\\]\"'])*+)");

  private TomlScanner() {}

  static List<Statement> statements(String written) {
    String text = written.endsWith("\n") ? written : written + "\n";
    List<Statement> statements = new ArrayList<>();
    List<String> table = List.of();
    for (int at = 0; at < text.length(); ) {
      Matcher lead = LEAD.matcher(text).region(at, text.length());
      int start = lead.lookingAt() ? lead.end() : at;
      at = Math.min(text.length(), next(text, start, "\n") + 1);
      String body = text.substring(start, at);
      boolean header = body.isEmpty() || body.stripLeading().startsWith("[");
      List<String> path =
          Stream.concat(header ? Stream.of() : table.stream(), name(body)).toList();
      statements.add(new Statement(
          path,
          header ? Kind.HEADER : table.isEmpty() ? Kind.TOP_KEY : Kind.TABLE_KEY,
          lead.group(),
          body));
      table = header ? path : table;
    }
    return statements;
  }

  /** A line that held only a comment goes altogether. */
  static String withoutComments(String text) {
    StringBuilder kept = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      char letter = text.charAt(at);
      int end = letter == '"' || letter == '\'' ? endOfString(text, at) : at + 1;
      if (letter == '#') {
        while (!kept.isEmpty() && " \t".indexOf(kept.charAt(kept.length() - 1)) >= 0) {
          kept.setLength(kept.length() - 1);
        }
        boolean isWholeLine = kept.isEmpty() || kept.charAt(kept.length() - 1) == '\n';
        end = text.indexOf('\n', at) + (isWholeLine ? 1 : 0);
      } else {
        kept.append(text, at, end);
      }
      at = end;
    }
    return kept.toString();
  }

  private static Stream<String> name(String body) {
    Matcher name = NAME.matcher(body);
    return Stream.of((name.lookingAt() ? name.group(1) : "").split("\\.", -1))
        .map(part -> Spelling.fold(part.replaceAll("[\"']", "").strip()));
  }

  /** The comment at the end of a statement, with the spaces before it, and the line's end. */
  static String tail(String body) {
    return body.substring(
        body.substring(0, next(body, 0, "#\n")).stripTrailing().length());
  }

  /** Where the first of some letters is that has no bracket, string or comment open round it. */
  static int next(String text, int from, String wanted) {
    int depth = 0;
    int at = from;
    while (at < text.length() && !(depth == 0 && wanted.indexOf(text.charAt(at)) >= 0)) {
      char letter = text.charAt(at);
      depth += (letter == '[' || letter == '{' ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
      at = letter == '#'
          ? text.indexOf('\n', at)
          : letter == '"' || letter == '\'' ? endOfString(text, at) : at + 1;
    }
    return at;
  }

  /** A short string that is never closed stops at the end of its line. */
  static int endOfString(String text, int start) {
    char mark = text.charAt(start);
    String triple = String.valueOf(mark).repeat(3);
    String quotes = text.startsWith(triple, start) ? triple : String.valueOf(mark);
    int at = start + quotes.length();
    while (at < text.length() && !text.startsWith(quotes, at)) {
      if (quotes.length() == 1 && text.charAt(at) == '\n') {
        return at;
      }
      at += mark == '"' && text.charAt(at) == '\\' ? 2 : 1;
    }
    // A long string may end with quotes of its own, just inside the closing three.
    while (quotes.length() == 3 && text.startsWith(quotes, at + 1)) {
      at++;
    }
    return Math.min(text.length(), at + quotes.length());
  }
}
