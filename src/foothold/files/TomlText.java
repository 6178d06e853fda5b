package foothold.files;

import foothold.problem.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Valid TOML, cut into its statements as they were written. Some can then be replaced, while the rest
 * keep their comments and layout.
 */
public record TomlText(List<Statement> statements) {
  /**
   * A key and its value, or a table's header, with the comments and blank lines above it.
   *
   * @param path its whole name, in small letters
   * @param lead those comments and blank lines
   */
  public record Statement(List<String> path, Kind kind, String lead, String body) {
    public boolean isUnder(String... names) {
      return path.size() >= names.length && path.subList(0, names.length).equals(List.of(names));
    }
  }

  /** Where a statement stands. */
  public enum Kind {
    TOP_KEY,
    HEADER,
    TABLE_KEY
  }

  private static final Pattern LEAD = Pattern.compile("(?:[ \\t]*+(?:#[^\\n]*+)?\\n)*+");
  private static final Pattern NAME =
      Pattern.compile("[\\s\\[]*+((?:\"[^\"]*+\"|'[^']*+'|[^=\\]\"'])*+)");

  public static TomlText of(String written) {
    String text = written.endsWith("\n") ? written : written + "\n";
    List<Statement> statements = new ArrayList<>();
    List<String> table = List.of();
    for (int at = 0; at < text.length(); ) {
      Matcher lead = LEAD.matcher(text).region(at, text.length());
      int start = lead.lookingAt() ? lead.end() : at;
      at = endOfStatement(text, start);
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
    return new TomlText(statements);
  }

  private static Stream<String> name(String body) {
    Matcher name = NAME.matcher(body);
    return Stream.of((name.lookingAt() ? name.group(1) : "").split("\\.", -1))
        .map(part -> Spelling.fold(part.replaceAll("[\"']", "").strip()));
  }

  /** A statement ends with the first line that leaves no bracket or string open. */
  private static int endOfStatement(String text, int at) {
    int depth = 0;
    while (at < text.length()) {
      char next = text.charAt(at);
      if (next == '\n' && depth == 0) {
        return at + 1;
      }
      depth += (next == '[' || next == '{' ? 1 : 0) - (next == ']' || next == '}' ? 1 : 0);
      at = next == '#'
          ? text.indexOf('\n', at)
          : next == '"' || next == '\'' ? endOfString(text, at) : at + 1;
    }
    return at;
  }

  private static int endOfString(String text, int start) {
    char mark = text.charAt(start);
    String triple = String.valueOf(mark).repeat(3);
    String quotes = text.startsWith(triple, start) ? triple : String.valueOf(mark);
    int at = start + quotes.length();
    while (at < text.length() && !text.startsWith(quotes, at)) {
      at += mark == '"' && text.charAt(at) == '\\' ? 2 : 1;
    }
    // A long string may end with quotes of its own, just inside the closing three.
    while (quotes.length() == 3 && text.startsWith(quotes, at + 1)) {
      at++;
    }
    return Math.min(text.length(), at + quotes.length());
  }

  public TomlText without(Predicate<Statement> unwanted) {
    return new TomlText(statements.stream().filter(unwanted.negate()).toList());
  }

  /** Sets a key that comes before the first table. It keeps its place and its comments, if it has any. */
  public TomlText with(String key, String value) {
    List<Statement> changed = new ArrayList<>(statements);
    int index = (int) statements.stream()
        .takeWhile(each -> each.kind() == Kind.TOP_KEY && !each.isUnder(key))
        .count();
    boolean there = index < changed.size() && changed.get(index).kind() == Kind.TOP_KEY;
    changed.add(
        index,
        new Statement(
            List.of(key),
            Kind.TOP_KEY,
            there ? changed.remove(index).lead() : "",
            key + " = " + value + "\n"));
    return new TomlText(changed);
  }

  public TomlText withTables(String tables) {
    return new TomlText(
        Stream.concat(statements.stream(), of(tables).statements.stream()).toList());
  }

  /** Text as a TOML string. */
  public static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.chars()
        .forEach(letter -> quoted.append(
            letter < ' ' || letter == 0x7f
                ? String.format(Locale.ROOT, "\\u%04x", letter)
                : (letter == '"' || letter == '\\' ? "\\" : "") + (char) letter));
    return quoted + "\"";
  }

  @Override
  public String toString() {
    return statements.stream().map(each -> each.lead() + each.body()).collect(Collectors.joining());
  }
}
