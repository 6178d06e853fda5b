package foothold.lesson;

import foothold.problem.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Link;
import org.commonmark.node.Node;

/**
 * A folder with a lesson in it.
 *
 * @param title its first heading, number and all
 * @param part the heading that the book's contents list it under, or empty
 */
public record Chapter(Path folder, String title, String part, boolean headline) {
  static final String LESSON = "README.md";

  private static final Pattern NUMBERED = Pattern.compile("(\\d{1,6})[\\s.:_-]*(.*)");

  public String folderName() {
    return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
  }

  public Path lesson() {
    return folder.resolve(LESSON);
  }

  /** What it may be asked for by: its number, and its title or folder with or without the number. */
  List<String> names() {
    List<String> names = new ArrayList<>();
    for (String name : List.of(title, folderName())) {
      names.add(Spelling.fold(name));
      Matcher numbered = NUMBERED.matcher(Spelling.fold(name));
      if (numbered.matches()) {
        names.addAll(List.of(
            numbered.group(1),
            String.valueOf(Integer.parseInt(numbered.group(1))),
            numbered.group(2)));
      }
    }
    return names;
  }

  /** Reads the lesson as it is now. Text above the first {@code ##} opens the first step. */
  public List<LessonStep> steps() {
    List<LessonStep> steps = new ArrayList<>();
    List<Node> blocks = new ArrayList<>();
    String heading = null;
    for (Node block : Markdown.read(lesson())) {
      if (Markdown.isHeading(block, 2)) {
        if (heading != null) {
          steps.add(step(heading, blocks, steps));
          blocks.clear();
        }
        heading = Markdown.words(block);
      } else if (!Markdown.isHeading(block, 1)) {
        blocks.add(block);
      }
    }
    steps.add(step(heading == null ? title : heading, blocks, steps));
    return steps;
  }

  /** Every scene that the lesson links to, once each. */
  public List<Path> scenes() {
    return steps().stream()
        .flatMap(step -> step.links().values().stream())
        .filter(Target.SceneFile.class::isInstance)
        .map(target -> ((Target.SceneFile) target).path())
        .distinct()
        .toList();
  }

  private LessonStep step(String heading, List<Node> blocks, List<LessonStep> before) {
    Map<String, Target> links = new LinkedHashMap<>();
    for (Node block : blocks) {
      for (Link link : Markdown.links(block)) {
        links.put(
            link.getDestination(),
            Links.resolve(link.getDestination(), folder, Markdown.place(link, lesson())));
      }
    }
    Path scene = links.values().stream()
        .filter(Target.SceneFile.class::isInstance)
        .map(target -> ((Target.SceneFile) target).path())
        .findFirst()
        .orElse(before.isEmpty() ? null : before.get(before.size() - 1).scene());
    return new LessonStep(heading, List.copyOf(blocks), links, scene);
  }
}
