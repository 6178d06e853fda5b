package foothold.content.lesson;

import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;

/** Writes the source that a lesson quotes into its Markdown, so that the lesson also reads whole on a code host. */
public final class QuoteRefresher {
  private QuoteRefresher() {}

  /** The lesson's text with every {@link Quote} up to date, and nothing else changed. */
  public static String refreshed(Path lesson) {
    String text = TextFile.read(lesson);
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    List<Map.Entry<Node, Quote>> quotes =
        new ArrayList<>(Quote.allIn(Markdown.read(lesson), lesson).entrySet());
    // From the bottom up, so that the line numbers of those still to do stay right.
    Collections.reverse(quotes);
    for (Map.Entry<Node, Quote> quote : quotes) {
      FencedCodeBlock block = (FencedCodeBlock) quote.getKey();
      Place opening = Markdown.place(block, lesson);
      if (block.getClosingFenceLength() == null) {
        throw new BadInput(
            opening, "this block of code is never closed; did you mean to end it with ```?");
      }
      // Inside a list or a block quotation, every line starts as the closing fence's does.
      int end = opening.line() + (int) block.getLiteral().lines().count();
      String margin = lines.get(end).replaceFirst("[`~].*", "");
      List<String> inside = lines.subList(opening.line(), end);
      inside.clear();
      quote.getValue().written().forEach(line -> inside.add((margin + line).stripTrailing()));
    }
    return String.join("\n", lines);
  }
}
