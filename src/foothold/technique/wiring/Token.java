package foothold.technique.wiring;

/** One word, number or sign, and how far into the text it starts. */
public record Token(Kind kind, String text, int offset) {
  public enum Kind {
    NUMBER,
    TEXT,
    NAME,
    SIGN,
    END
  }

  boolean is(String sign) {
    return kind == Kind.SIGN && text.equals(sign);
  }

  String describe() {
    return kind == Kind.END ? "the end" : "'" + text + "'";
  }
}
