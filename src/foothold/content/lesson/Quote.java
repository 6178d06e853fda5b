package foothold.content.lesson;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.trace.SourceRef;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.jspecify.annotations.Nullable;

/**
 * A fenced block that quotes Foothold's source. Its opening line is {@code java LINK}, or {@code diff
 * PITFALL_LINK FIX_LINK}. The window shows the source as it is now, whatever stands inside the block.
 *
 * @param pitfall the code that is compared with {@code code}, if this is a diff
 */
public record Quote(Excerpt code, @Nullable Excerpt pitfall) {
  private static final Pattern OPENING =
      Pattern.compile("(?:java|diff\\s+(\\S*src/foothold/\\S+))\\s+(\\S*src/foothold/\\S+)\\s*");

  /** Which version a line is in. */
  public enum Kind {
    BOTH,
    ONLY_PITFALL,
    ONLY_FIX
  }

  /** A line, and its number in the file of each version. That is 0 in a version that lacks it. */
  public record Line(String text, int inPitfall, int inCode) {
    public Kind kind() {
      return inCode == 0 ? Kind.ONLY_PITFALL : inPitfall == 0 ? Kind.ONLY_FIX : Kind.BOTH;
    }
  }

  /** Empty if the node is anything else. Throws {@link BadInput} if there is no such source. */
  static Optional<Quote> of(Node node, Path lesson) {
    Matcher opening = OPENING.matcher(node instanceof FencedCodeBlock block ? block.getInfo() : "");
    if (!opening.matches()) {
      return Optional.empty();
    }
    Place place = Markdown.place(node, lesson);
    Function<String, Excerpt> read = link -> Excerpt.of(
        MovedSource.follow(new SourceRef(
            "foothold/"
                + StringUtils.substringBefore(
                    StringUtils.substringAfterLast(link, "src/foothold/"), "#"),
            StringUtils.substringAfter(link, "#"))),
        place);
    return Optional.of(new Quote(
        read.apply(opening.group(2)),
        opening.group(1) == null ? null : read.apply(opening.group(1))));
  }

  /** The quotes in some blocks, however deeply they are nested, in the order that they are read. */
  static Map<Node, Quote> allIn(List<Node> blocks, Path lesson) {
    Map<Node, Quote> quotes = new LinkedHashMap<>();
    for (Node block : blocks) {
      of(block, lesson).ifPresent(quote -> quotes.put(block, quote));
      quotes.putAll(allIn(Markdown.children(block), lesson));
    }
    return quotes;
  }

  /** All of the code, or all of both versions. */
  public List<Line> lines() {
    List<Excerpt.Line> fix = code.lines();
    List<Excerpt.Line> before = pitfall == null ? fix : pitfall.lines();
    List<Line> lines = new ArrayList<>();
    for (AbstractDelta<Excerpt.Line> part : DiffUtils.diff(
            before, fix, new MyersDiff<>((a, b) -> a.text().equals(b.text())), null, true)
        .getDeltas()) {
      List<Excerpt.Line> old = part.getSource().getLines();
      List<Excerpt.Line> mended = part.getTarget().getLines();
      if (part.getType() == DeltaType.EQUAL) {
        for (int index = 0; index < old.size(); index++) {
          lines.add(new Line(
              old.get(index).text(), old.get(index).number(), mended.get(index).number()));
        }
      } else {
        old.forEach(line -> lines.add(new Line(line.text(), line.number(), 0)));
        mended.forEach(line -> lines.add(new Line(line.text(), 0, line.number())));
      }
    }
    return lines;
  }

  /** As it is written in the Markdown. */
  List<String> written() {
    return lines().stream()
        .map(line -> switch (line.kind()) {
              case BOTH -> pitfall == null ? "" : " ";
              case ONLY_PITFALL -> "-";
              case ONLY_FIX -> "+";
            }
            + line.text())
        .toList();
  }
}
