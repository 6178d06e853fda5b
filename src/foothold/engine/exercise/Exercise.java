package foothold.engine.exercise;

import foothold.engine.tuning.Socket;
import java.nio.file.Path;
import java.util.List;

/**
 * A technique for a student to write.
 *
 * @param socket the interface to implement
 * @param task what to do, as Markdown
 * @param starter the Java that the student begins with
 * @param solution the answer in Java, or empty if it is withheld
 * @param files the exercise's own file, and then the others that a student needs
 */
public record Exercise(
    String id,
    String title,
    Socket<?> socket,
    String task,
    String starter,
    String solution,
    List<String> hints,
    double points,
    List<Check> checks,
    List<Path> files) {
  /** The name of the student's class in the window, such as {@code MyJumpTiming}. */
  public String className() {
    return "My" + socket.name();
  }
}
