package foothold.content.lesson;

import foothold.engine.trace.SourceRef;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.commonmark.node.Node;
import org.jspecify.annotations.Nullable;

/**
 * The text under one {@code ##} heading.
 *
 * @param links where each link in the text leads, by its destination as written
 * @param quotes the source that each of its fenced blocks quotes, for those that do
 * @param scene the first that it links to, or else the one before it
 */
public record LessonStep(
    String title,
    List<Node> blocks,
    Map<String, Target> links,
    Map<Node, Quote> quotes,
    @Nullable Path scene) {
  /** Some Markdown that is not part of a lesson. Its links are shown as plain text. */
  public static LessonStep ofText(String title, String markdown, Path file) {
    return new LessonStep(title, Markdown.parse(markdown, file), Map.of(), Map.of(), null);
  }

  /** Steps beyond the core of a chapter say so in their title. */
  public boolean isDeeper() {
    return title.startsWith("Deeper:");
  }

  /** How many blocks set the scene: those up to and including the first that links to one. */
  public int setUpLength() {
    for (int index = 0; index < blocks.size(); index++) {
      if (Markdown.links(blocks.get(index)).stream()
          .anyMatch(link -> links.get(Markdown.destination(link)) instanceof Target.SceneFile)) {
        return index + 1;
      }
    }
    return blocks.size();
  }

  public List<SourceRef> sources() {
    Stream<SourceRef> linked = links.values().stream()
        .filter(Target.Source.class::isInstance)
        .map(target -> ((Target.Source) target).source());
    return Stream.concat(
            linked, quotes.values().stream().map(quote -> quote.code().source()))
        .toList();
  }
}
