package foothold.homework;

import foothold.files.SceneReader;
import foothold.lesson.Book;
import foothold.problem.BadInput;
import foothold.problem.Place;
import foothold.scene.Challenge;
import foothold.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The challenges of a scene, a lesson or a folder of lessons, in the order that they are met. */
public record Assignment(List<Task> tasks) {
  /** A challenge, and the scene that it is judged in. */
  public record Task(Scene scene, Challenge challenge) {
    String heading() {
      return Attempt.sceneName(challenge).replaceFirst("(?i)\\.toml$", "") + ": "
          + challenge.title();
    }
  }

  public static Assignment read(Path path) {
    return Files.isDirectory(path) ? of(Book.read(path)) : of(SceneReader.read(path));
  }

  public static Assignment of(Book book) {
    return new Assignment(book.chapters().stream()
        .flatMap(chapter -> chapter.scenes().stream())
        .map(SceneReader::read)
        .flatMap(scene -> of(scene).tasks().stream())
        .toList());
  }

  public static Assignment of(Scene scene) {
    return new Assignment(
        scene.challenges().stream().map(challenge -> new Task(scene, challenge)).toList());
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
