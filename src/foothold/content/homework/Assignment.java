package foothold.content.homework;

import foothold.content.files.SceneReader;
import foothold.content.lesson.Book;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.scene.Challenge;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Fingerprint;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The challenges of a scene, a lesson or a folder of lessons, in the order that they are met.
 *
 * @param files all that it is made of: lessons, scenes, and whatever else they link to
 */
public record Assignment(List<Task> tasks, List<Path> files) {
  /** A challenge, the scene that it is judged in, and that scene's file. */
  public record Task(Path file, Scene scene, Challenge challenge, String version) {
    /** {@code version} changes whenever the scene's text does. */
    public Task(Path file, Scene scene, Challenge challenge) {
      this(file, scene, challenge, Fingerprint.of(scene.text()));
    }

    String heading() {
      return Attempt.sceneName(challenge).replaceFirst("(?i)\\.toml$", "") + ": "
          + challenge.title();
    }
  }

  public static Assignment read(Path path) {
    return Book.isNamedBy(path) ? of(Book.read(path)) : of(path, SceneReader.read(path));
  }

  public static Assignment of(Book book) {
    return new Assignment(
        book.chapters().stream()
            .flatMap(chapter -> chapter.scenes().stream())
            .flatMap(file -> of(file, SceneReader.read(file)).tasks().stream())
            .toList(),
        book.files());
  }

  public static Assignment of(Path file, Scene scene) {
    return new Assignment(
        scene.challenges().stream()
            .map(challenge -> new Task(file, scene, challenge))
            .toList(),
        List.of(file));
  }

  public double points() {
    return tasks.stream().mapToDouble(task -> task.challenge().points()).sum();
  }

  /** Refuses an assignment that could not be marked. */
  public Assignment checked(Path path) {
    if (tasks.isEmpty()) {
      throw new BadInput(
          Place.of(path.toString()),
          "there are no challenges here; did you mean to add a [[challenge]] to a scene that the lesson links to?");
    }
    Set<String> headings = new LinkedHashSet<>();
    for (Task task : tasks) {
      if (!headings.add(task.heading())) {
        throw new BadInput(
            task.challenge().place(),
            "another challenge has this title and this file name; did you mean to reword one?");
      }
    }
    return this;
  }
}
