package foothold.content.homework;

import foothold.engine.input.InputWriter;
import foothold.engine.problem.BadInput;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Judge;

/**
 * What one student got for one challenge.
 *
 * @param why the reason for a miss
 * @param keys what they pressed, if they played
 */
public record Result(boolean met, String why, String keys) {
  public static Result of(Assignment.Task task, HandIn handIn) {
    return handIn
        .attemptAt(task.challenge())
        .map(attempt -> of(task, attempt))
        .orElse(new Result(false, "Not attempted.", ""));
  }

  public static Result of(Assignment.Task task, Attempt attempt) {
    try {
      return of(Rerun.of(task, attempt));
    } catch (BadInput damaged) {
      return new Result(false, "Its keys cannot be read. " + damaged.advice(), "");
    }
  }

  private static Result of(Rerun rerun) {
    Judge.Verdict verdict = rerun.verdict();
    Scene scene = rerun.scene();
    String why = verdict.remark().isEmpty()
        ? "The goal was not reached in " + scene.ticks() + " ticks."
        : verdict.remark();
    if (!rerun.ignored().isEmpty()) {
      why += " Not permitted, and ignored: " + String.join(", ", rerun.ignored()) + ".";
    }
    // One slider has few right answers, so only keys can show copying.
    String keys =
        rerun.challenge().ownInputs() ? InputWriter.write(scene.inputs(), scene.ticks()) : "";
    return new Result(verdict.met(), why, keys);
  }
}
