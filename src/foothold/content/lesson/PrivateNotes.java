package foothold.content.lesson;

import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;

/** What an author leaves in Markdown that readers are not meant to see: comments and front matter. */
public final class PrivateNotes {
  private static final String OPEN = "<!--";
  private static final String CLOSE = "-->";

  /** Its first entry tells it from a lesson that starts with a horizontal rule. */
  private static final Pattern FRONT_MATTER = Pattern.compile(
      "(?sm)\\A\\s*+(?:---|\\+\\+\\+) *+\\n(?:(?:# [^\\n]*+)?\\n)*+ *+[\\w\"'-]++ *+[:=].*?^(?:---|\\.\\.\\.|\\+\\+\\+)[ \\t]*+$");

  private PrivateNotes() {}

  /** The text without them. Their line breaks stay, so that messages name the right lines. */
  static String hide(String text, Path file) {
    String body = FRONT_MATTER.matcher(text).replaceFirst(found -> lineBreaks(found.group()));
    return body.contains(OPEN) ? withoutComments(body, file).text() : body;
  }

  /** The text of a file for students, who may read it in any editor. */
  public static String strip(Path file) {
    refuseOpenComment(file);
    // A link definition that leads nowhere is another common way to write a comment.
    return hide(TextFile.read(file), file)
        .replaceAll("(?m)^ {0,3}\\[[^]\\n]*]: *(#|<>)\\s+[(\"'].*\\n?", "")
        .replaceFirst("\\A\\n+", "");
  }

  static void refuseOpenComment(Path file) {
    String text = TextFile.read(file);
    int open = withoutComments(text, file).neverClosed();
    if (open >= 0) {
      throw new BadInput(
          new Place(file.toString(), 1, 1).inText(text, open),
          "this comment is never closed, so students would see it; did you mean to end it with "
              + CLOSE + "?");
    }
  }

  /** {@code neverClosed} is where a comment without an end begins, or -1. */
  private record Hidden(String text, int neverClosed) {}

  private static Hidden withoutComments(String text, Path file) {
    BitSet code = new BitSet();
    Markdown.parse(text, file).forEach(block -> markCode(block, code));
    StringBuilder shown = new StringBuilder();
    int done = 0;
    for (int open = text.indexOf(OPEN);
        open >= 0;
        open = text.indexOf(OPEN, Math.max(done, open + 1))) {
      if (code.get(open) || text.startsWith("\\", open - 1)) {
        continue;
      }
      int close = text.indexOf(CLOSE, open + 2);
      if (close < 0) {
        return new Hidden(shown + text.substring(done), open);
      }
      shown.append(text, done, open).append(lineBreaks(text.substring(open, close)));
      done = close + CLOSE.length();
    }
    return new Hidden(shown + text.substring(done), -1);
  }

  /** A comment between backticks is an example, and is meant to be seen. An indented one is not. */
  private static void markCode(Node node, BitSet code) {
    if (node instanceof Code || node instanceof FencedCodeBlock) {
      node.getSourceSpans()
          .forEach(span -> code.set(span.getInputIndex(), span.getInputIndex() + span.getLength()));
    }
    Markdown.children(node).forEach(child -> markCode(child, code));
  }

  private static String lineBreaks(String text) {
    return text.replaceAll("[^\\n]+", "");
  }
}
