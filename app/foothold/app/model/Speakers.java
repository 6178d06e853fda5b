package foothold.app.model;

import foothold.content.lesson.Adapters;
import foothold.content.lesson.LessonStep;
import foothold.engine.scene.Show;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Reason;
import foothold.engine.trace.SourceRef;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The code whose reasons are given under the stage, and come first when a tick is explained.
 *
 * @param paths source files, and folders that end in a slash, the most important first. If there are
 *     none, all code speaks
 * @param chosenByScene whether the scene named them, and so wants no others
 */
public record Speakers(List<String> paths, boolean chosenByScene) {
  /** A scene that names none gets the code that its lesson is about. */
  public static Speakers of(Show show, List<String> lessonPaths) {
    return show.explain().isEmpty()
        ? new Speakers(lessonPaths, false)
        : new Speakers(show.explain(), true);
  }

  /** The files that a step shows or links to, then their folders, then those of its whole chapter. */
  static List<String> pathsOf(LessonStep step, List<LessonStep> chapter) {
    Stream<String> files = step.sources().stream().map(SourceRef::file);
    Stream<String> folders = Stream.concat(Stream.of(step), chapter.stream())
        .flatMap(each -> each.sources().stream())
        .filter(Adapters::isTechnique)
        .map(source -> source.file().replaceFirst("(pitfall/)?\\w+\\.java$", ""));
    return Stream.concat(files, folders).distinct().toList();
  }

  /** 0 for the most important. Code that is not among them comes after all that is. */
  public int rank(Reason reason) {
    if (reason.source().file().startsWith("foothold/api/")) {
      return 0; // It is about the student's own class.
    }
    int rank = 0;
    while (rank < paths.size() && !reason.source().file().startsWith(paths.get(rank))) {
      rank++;
    }
    return rank;
  }

  public boolean include(Reason reason) {
    return paths.isEmpty() || rank(reason) < paths.size();
  }

  /** Whether a reason is given under the stage while these overlays are on. */
  public boolean give(Reason reason, Set<Overlay> overlays) {
    Overlay overlay = reason.shownWith();
    if (overlay.equals(Overlay.PICTURE)) {
      return include(reason);
    }
    // Whoever switches on an overlay wants to hear about it, but contact flags are nearly always
    // on.
    return overlays.contains(overlay)
        && (include(reason) || !(chosenByScene || overlay.equals(Overlay.CONTACTS)));
  }
}
