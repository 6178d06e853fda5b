package foothold.app.student;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.util.List;

/** What keeps a student's file from being run: the compiler's errors, or things that it may not use. */
public final class CompileErrors extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** {@code start} and {@code end} count letters from the top of the file, and are equal if only the line is known. */
  public record Problem(Place place, int start, int end, String message) {
    static Problem onLine(String file, int line, String message) {
      return new Problem(new Place(file, line, 1), 0, 0, message);
    }
  }

  private final transient List<Problem> problems;

  CompileErrors(List<Problem> problems) {
    super(problems.get(0).message());
    this.problems = problems;
  }

  public List<Problem> problems() {
    return problems;
  }

  /** The first problem, for a command to print. */
  public BadInput first() {
    return new BadInput(
        problems.get(0).place(),
        getMessage() + (problems.size() > 1 ? " (and " + (problems.size() - 1) + " more)" : ""));
  }
}
