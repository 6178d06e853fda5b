package foothold.engine.expression;

import foothold.engine.problem.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts an expression into tokens. */
final class Lexer {
  /** Keeps the tree shallow enough for the stack, however the expression is nested. */
  private static final int MOST_TOKENS = 400;

  private static final Pattern TOKEN =
      Pattern.compile("(?<number>(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?)"
          + "|(?<name>[\\p{L}_][\\p{L}\\d_.]*)"
          + "|'(?<text>[^']*)'"
          + "|(?<sign>[=!<>]=|&&|\\|\\||[-+*/%^?:(),<>!&|])");

  /** Every spelling of the three logical operators, and the one the parser sees. */
  private static final Map<String, String> LOGIC = Map.of(
      "and", "and", "&&", "and", "&", "and", "or", "or", "||", "or", "|", "or", "not", "not", "!",
      "not");

  private Lexer() {}

  // region tokens
  static List<Token> tokens(Source source) {
    String text = source.text();
    Matcher matcher = TOKEN.matcher(text);
    List<Token> tokens = new ArrayList<>();
    int at = 0;
    while (at < text.length()) {
      if (Character.isWhitespace(text.charAt(at))) {
        at++;
      } else if (tokens.size() == MOST_TOKENS) {
        throw source.mistake(
            at, "an expression may have at most " + MOST_TOKENS + " parts; split it up");
      } else if (matcher.region(at, text.length()).lookingAt()) {
        tokens.add(token(matcher));
        at = matcher.end();
      } else {
        throw source.mistake(at, explainStray(text.codePointAt(at)));
      }
    }
    tokens.add(new Token(Token.Kind.END, "", text.length()));
    return tokens;
  }

  // endregion

  static int lengthAt(String text, int offset) {
    Matcher matcher = TOKEN.matcher(text).region(offset, text.length());
    return matcher.lookingAt() ? matcher.end() - offset : 1;
  }

  private static Token token(Matcher match) {
    String logic = LOGIC.get(Spelling.fold(match.group()));
    if (logic != null) {
      return new Token(Token.Kind.SIGN, logic, match.start());
    }
    if (match.group("text") != null) {
      return new Token(Token.Kind.TEXT, match.group("text"), match.start());
    }
    if (match.group("number") != null) {
      return new Token(Token.Kind.NUMBER, match.group(), match.start());
    }
    Token.Kind kind = match.group("name") != null ? Token.Kind.NAME : Token.Kind.SIGN;
    return new Token(kind, match.group(), match.start());
  }

  private static String explainStray(int letter) {
    return switch (letter) {
      case '=' -> "a single '=' does not compare; did you mean '=='?";
      case '\'' -> "this text is never closed; did you mean to end it with another '?";
      case '"', '‘', '’', '“', '”' -> "text goes in plain single quotes; did you mean '...'?";
      default -> "'" + Character.toString(letter) + "' has no meaning in an expression";
    };
  }
}
