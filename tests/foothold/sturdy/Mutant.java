package foothold.sturdy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a text in the ways that typing, pasting and failing disks do. */
final class Mutant {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
  private static final Pattern WORD = Pattern.compile("\"[^\"\n]*\"|[\\w.]+");
  private static final List<String> NUMBERS = List.of(
      "0",
      "-1",
      "0.5",
      "1e-300",
      "1e308",
      "nan",
      "inf",
      "-0.0",
      "2147483647",
      "2147483648",
      "99999999999999999999",
      "1,5",
      "1000",
      "-1000",
      "0.001",
      "0x10");
  private static final List<String> WORDS = List.of(
      "",
      "\"\"",
      "true",
      "[]",
      "{}",
      "[[]]",
      "null",
      "1979-05-27",
      "\"é\u0000\"",
      "..",
      "\"../x\"",
      "[0, 0]");
  private static final String MARKS = "[]{}()<>\"'\\/#=,.-+*?:&|!%_`\t\n \u0000\uFEFF\u00A0İ";

  private Mutant() {}

  static String of(String text, Random random) {
    for (int count = 1 + random.nextInt(3); count > 0 && !text.isEmpty(); count--) {
      text = once(text, random);
    }
    return text;
  }

  private static String once(String text, Random random) {
    int at = random.nextInt(text.length());
    int end = Math.min(text.length(), at + 1 + random.nextInt(30));
    String mark = String.valueOf(MARKS.charAt(random.nextInt(MARKS.length())));
    return switch (random.nextInt(14)) {
      case 0 -> text.substring(0, at);
      case 1 -> text.substring(0, at) + text.substring(end);
      case 2 -> text.substring(0, end) + text.substring(at);
      case 3 -> text.substring(0, at) + mark + text.substring(at + 1);
      case 4 -> text.substring(0, at) + mark.repeat(3000) + text.substring(at);
      case 5, 6 -> withLinesChanged(text, random);
      case 7 -> replaced(text, WORD, WORDS, random);
      case 8, 9 ->
        replaced(
            text, WORD, WORD.matcher(text).results().map(MatchResult::group).toList(), random);
      default -> replaced(text, NUMBER, NUMBERS, random);
    };
  }

  private static String withLinesChanged(String text, Random random) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    String taken = lines.remove(random.nextInt(lines.size()));
    if (random.nextBoolean()) {
      lines.add(random.nextInt(lines.size() + 1), taken);
    }
    return String.join("\n", lines);
  }

  private static String replaced(String text, Pattern what, List<String> others, Random random) {
    List<MatchResult> found = what.matcher(text).results().toList();
    if (found.isEmpty()) {
      return text;
    }
    MatchResult one = found.get(random.nextInt(found.size()));
    return text.substring(0, one.start())
        + others.get(random.nextInt(others.size()))
        + text.substring(one.end());
  }
}
