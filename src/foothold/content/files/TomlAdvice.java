package foothold.content.files;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Guesses, from the look of a line, what its writer meant when TOML cannot read it. */
final class TomlAdvice {
  private record Guess(Pattern sign, String advice) {
    Guess(String sign, String advice) {
      this(Pattern.compile(sign), advice);
    }
  }

  private static final int LONGEST_QUOTED = 200;

  private static final List<Guess> GUESSES = List.of(
      new Guess("=\\s*(-?\\d+),(\\d+)\\s*(#.*)?$", "$1.$2, with a point as the decimal mark"),
      new Guess("=\\s*(-?)\\.(\\d+)", "$1\\0.$2, with a digit before the point"),
      new Guess("[\\u00A0\\u202F]", "a plain space in place of the non-breaking one"),
      new Guess("[“”‘’]", "plain quotes in place of the curly ones"),
      new Guess("=\\s*(?i:true|false)\\s*(#.*)?$", "true or false in small letters"),
      new Guess("=\\s*(\\p{L}[^\"#]*?)\\s*(#.*)?$", "\"$1\", in quotes"),
      new Guess("^[^\"]*\"[^\"]*$|^[^']*'[^']*$", "to close the quotes"),
      new Guess("\\[[^\\]]*$|^\\s*\\[\\[[^\\]]*\\]\\s*$", "to close the bracket"),
      new Guess("=\\s*(#.*)?$", "to put a value after the '='"),
      new Guess("^\\s*([\\w.]+)\\s*[:\\s]\\s*([^=\\s][^=]*)$", "$1 = $2"),
      new Guess("^\\s*$", "to close a quote or a bracket further up"));

  private TomlAdvice() {}

  static String explain(String complaint, String line) {
    String cause = "this is not valid TOML (" + shortened(complaint) + "); did you mean ";
    if (complaint.contains("previously defined")) {
      return cause + "to keep only one?";
    }
    if (complaint.contains("escape")) {
      return cause + "single quotes, in which a backslash is an ordinary letter?";
    }
    for (Guess guess : GUESSES) {
      Matcher match = guess.sign().matcher(shortened(line));
      if (match.find()) {
        return cause + guess.sign().matcher(match.group()).replaceFirst(guess.advice()) + "?";
      }
    }
    return cause + "a line of the form key = value?";
  }

  private static String shortened(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST_QUOTED));
  }
}
