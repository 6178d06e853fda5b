package foothold.app.live;

import foothold.content.lesson.Excerpt;
import java.util.List;

/**
 * The lines that one block of a lesson shows.
 *
 * @param file the path below {@code src/}
 */
public record WatchedCode(String file, int firstLine, int lastLine) {
  public static WatchedCode of(Excerpt excerpt) {
    List<Excerpt.Line> lines = excerpt.lines();
    return new WatchedCode(
        excerpt.source().file(),
        lines.get(0).number(),
        lines.get(lines.size() - 1).number());
  }

  boolean overlaps(int first, int last) {
    return first <= lastLine && last >= firstLine;
  }
}
