package foothold.content.lesson;

import foothold.content.files.BuiltIn;
import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import foothold.engine.trace.SourceRef;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lines of Foothold's source or of a lesson's own file, without the comments that mark out regions. */
public record Excerpt(SourceRef source, List<Line> lines) {
  private static final Pattern MARKER = Pattern.compile("\\s*// (?:region (\\S+)|endregion)");

  /** A line, and its number in the file. */
  public record Line(int number, String text) {}

  /** {@code askedAt} is the place to blame if there is no such file or region. */
  public static Excerpt of(SourceRef source, Place askedAt) {
    Path file = BuiltIn.source().resolve(source.file()).normalize();
    if (!file.startsWith(BuiltIn.source()) || !Files.isRegularFile(file)) {
      throw new BadInput(
          askedAt,
          "Foothold has no source file '" + source.file()
              + "'; did you mean one under src/foothold?");
    }
    return of(source, TextFile.read(file), askedAt);
  }

  /** A text or code file in a lesson's folder. */
  public static Excerpt of(Target.OwnFile file, Place askedAt) {
    String text = TextFile.read(file.path());
    if (text.length() > Markdown.MOST_LETTERS) {
      throw new BadInput(
          Place.of(file.path().toString()),
          "this is past the limit of " + Markdown.MOST_LETTERS + " letters for a file to be shown");
    }
    String name = String.valueOf(file.path().getFileName());
    String shown =
        Spelling.fold(name).endsWith(".md") ? PrivateNotes.hide(text, file.path()) : text;
    return of(new SourceRef(name, file.region()), shown.isEmpty() ? "\n" : shown, askedAt);
  }

  /** Every line of a text, as it stands. */
  public static Excerpt whole(String name, String text) {
    List<Line> lines = new ArrayList<>();
    for (String line : text.split("\n", -1)) {
      lines.add(new Line(lines.size() + 1, line));
    }
    return new Excerpt(new SourceRef(name, ""), lines);
  }

  private static Excerpt of(SourceRef source, String text, Place askedAt) {
    List<String> all = text.lines().toList();
    Deque<String> open = new ArrayDeque<>();
    List<String> regions = new ArrayList<>();
    List<Line> lines = new ArrayList<>();
    for (int index = 0; index < all.size(); index++) {
      Matcher marker = MARKER.matcher(all.get(index));
      if (!marker.matches()) {
        if (source.region().isEmpty() || open.contains(source.region())) {
          lines.add(new Line(index + 1, all.get(index)));
        }
      } else if (marker.group(1) == null) {
        open.poll();
      } else {
        open.push(marker.group(1));
        regions.add(marker.group(1));
      }
    }
    if (lines.isEmpty()) {
      throw BadInput.unknown(askedAt, "region of " + source.fileName(), source.region(), regions);
    }
    return new Excerpt(source, tidied(lines));
  }

  /** Takes off the common indentation, and the blank lines that markers leave at the end. */
  private static List<Line> tidied(List<Line> lines) {
    int indent = lines.stream()
        .map(Line::text)
        .filter(text -> !text.isBlank())
        .mapToInt(text -> text.length() - text.stripLeading().length())
        .min()
        .orElse(0);
    int end = lines.size();
    while (end > 1 && lines.get(end - 1).text().isBlank()) {
      end--;
    }
    return lines.subList(0, end).stream()
        .map(line ->
            new Line(line.number(), line.text().isBlank() ? "" : line.text().substring(indent)))
        .toList();
  }

  public String text() {
    return lines.stream().map(Line::text).collect(Collectors.joining("\n"));
  }
}
