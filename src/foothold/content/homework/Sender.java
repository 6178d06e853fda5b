package foothold.content.homework;

import foothold.engine.problem.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Who submitted a file, as a course platform says in the file's path.
 *
 * @param id the platform's id for the student, or empty if the path is not a platform's
 * @param name the platform's name for the student, or empty
 * @param late {@code true} or {@code false}, or empty on a platform that does not say
 * @param order sorts one student's submissions from first to last
 */
record Sender(String id, String name, String late, String order) {
  static final Sender UNKNOWN = new Sender("", "", "", "");

  private static final Pattern MOODLE = Pattern.compile("(?:^|/)([^/]*?)_(\\d+)_assignsubmission_");

  /** Only the name of a file, or of a student's zip, since a folder with a date in its name looks the same. */
  private static final Pattern CANVAS =
      Pattern.compile("(?:^|/)(?<name>[^/]*?)_(?<late>LATE_)?(?<id>\\d+)_"
          + "(?:(?<attachment>\\d{1,18})_[^/]*(?:$|(?i:\\.zip)/)|(?:text|link)\\.html$)");

  /** The assignment's title and the username, joined by an underscore, and then the time. */
  private static final Pattern BLACKBOARD =
      Pattern.compile("(?:^|/)([^/]+)_attempt_(\\d{4}(?:-\\d\\d){5})(\\.txt$)?");

  /** The first line of a Blackboard receipt, as in {@code Name: Ann Lee (a_lee)}. */
  private static final Pattern RECEIPT =
      Pattern.compile("[^:\\n]*:(.*)\\(([^()\\n]+)\\) *(?:\\n|$)");

  /** Blackboard puts a text file of its own beside each attempt. */
  static boolean isReceipt(String path) {
    Matcher attempt = BLACKBOARD.matcher(path);
    return attempt.find() && attempt.group(3) != null;
  }

  /** The senders of all the paths of one download. {@code receipts} are the texts of its receipts, by path. */
  static Map<String, Sender> of(List<String> paths, Map<String, String> receipts) {
    // Titles and usernames can both have underscores, so one path does not show where the title
    // ends.
    Map<String, MatchResult> named = new TreeMap<>();
    receipts.forEach((path, text) -> {
      Matcher line = RECEIPT.matcher(text);
      if (line.lookingAt() && titleAndUser(path).endsWith("_" + line.group(2))) {
        named.put(titleAndUser(path), line.toMatchResult());
      }
    });
    String shared = StringUtils.getCommonPrefix(paths.stream()
        .map(Sender::titleAndUser)
        .filter(start -> !start.isEmpty())
        .toArray(String[]::new));
    Map<String, Sender> senders = new TreeMap<>();
    paths.forEach(path ->
        senders.put(path, of(path, named.get(titleAndUser(path)), shared.lastIndexOf('_') + 1)));
    return senders;
  }

  private static String titleAndUser(String path) {
    Matcher attempt = BLACKBOARD.matcher(path);
    return attempt.find() ? attempt.group(1) : "";
  }

  private static Sender of(String path, @Nullable MatchResult receipt, int titleLength) {
    Matcher moodle = MOODLE.matcher(path);
    if (moodle.find()) {
      return new Sender(moodle.group(2), moodle.group(1), "", "");
    }
    Matcher blackboard = BLACKBOARD.matcher(path);
    if (blackboard.find()) {
      String both = blackboard.group(1);
      return receipt != null
          ? new Sender(receipt.group(2), receipt.group(1).strip(), "", blackboard.group(2))
          : new Sender(
              both.substring(titleLength > 0 ? titleLength : both.lastIndexOf('_') + 1),
              "",
              "",
              blackboard.group(2));
    }
    Matcher canvas = CANVAS.matcher(path);
    if (canvas.find()) {
      return new Sender(
          canvas.group("id"),
          canvas.group("name"),
          String.valueOf(canvas.group("late") != null),
          StringUtils.leftPad(Objects.toString(canvas.group("attachment"), ""), 18, '0'));
    }
    return UNKNOWN;
  }

  boolean isKnown() {
    return !id.isEmpty();
  }

  boolean hasName() {
    return !name.isBlank() && !name.equals(id);
  }

  /** Whether a name that a student typed could be this person's: some word of it is in the platform's name. */
  boolean mayBe(String typed) {
    String whole = plain(name).replace(" ", "");
    return Stream.of(plain(typed).split("[^\\p{L}]+", -1))
        .anyMatch(word -> !word.isEmpty() && whole.contains(word));
  }

  /** Whether every word of a typed name is in the platform's name. */
  boolean is(String typed) {
    return mayBe(typed)
        && Stream.of(plain(typed).split("[^\\p{L}]+", -1))
            .allMatch(plain(name).replace(" ", "")::contains);
  }

  /** A name without its accents, capitals and extra spaces. */
  static String plain(String name) {
    return Spelling.fold(StringUtils.stripAccents(StringUtils.normalizeSpace(name)));
  }

  /** For messages, as in {@code Ann Lee (1207)}. */
  String label() {
    return hasName() ? name + " (" + id + ")" : id;
  }
}
