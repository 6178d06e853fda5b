package foothold.homework;

import foothold.files.Change;
import foothold.input.InputScript;
import foothold.input.InputWriter;
import foothold.input.TickRange;
import foothold.problem.BadInput;
import foothold.problem.Place;
import foothold.scene.Challenge;
import foothold.scene.Edit;
import foothold.scene.Patch;
import foothold.scene.Scene;
import foothold.scene.Take;
import foothold.simulation.Judge;
import foothold.simulation.Replay;
import foothold.tuning.Tunable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What one student got for one challenge. {@code keys} is what they pressed, if they played. */
record Result(boolean met, String why, String keys) {
  /** Replays only the keys and the permitted sliders and tiles, in the instructor's own scene. */
  static Result of(Assignment.Task task, HandIn handIn) {
    Challenge challenge = task.challenge();
    Attempt attempt = handIn.attempts().stream()
        .filter(each -> each.isOf(challenge))
        .findFirst()
        .orElse(null);
    if (attempt == null) {
      return new Result(false, "Not attempted.", "");
    }
    try {
      return replayed(task.scene(), challenge, attempt);
    } catch (BadInput damaged) {
      return new Result(false, "Its keys cannot be read. " + damaged.advice(), "");
    }
  }

  private static Result replayed(Scene scene, Challenge challenge, Attempt attempt) {
    Take take = challenge.ownInputs()
        ? scene.take().with(InputScript.parse(attempt.inputs(), Place.of("inputs")))
        : scene.take();
    int ticks = challenge.ownInputs()
        ? Math.max(0, Math.min(attempt.ticks(), TickRange.MOST_TICKS))
        : scene.ticks();
    Set<String> ignored = new LinkedHashSet<>();
    List<Patch> patches = new ArrayList<>();
    for (Change change : attempt.changes()) {
      Edit edit = change.among(Tunable.stored(challenge.tunables())).orElse(null);
      if (change.asPatch().isPresent() && patches.size() < challenge.tiles()) {
        patches.add(change.asPatch().get());
      } else if (edit == null) {
        ignored.add(change.key());
      } else {
        take = take.with(new Edit(challenge.ownInputs() ? edit.tick() : 0, null, edit.setting()));
      }
    }
    Judge.Verdict verdict = Judge.judge(
        challenge,
        Replay.rows(
            Patch.applied(scene, patches),
            scene.lane(challenge.lane(), challenge.place()),
            take,
            ticks));
    String why = (verdict.remark().isEmpty()
            ? "The goal was not reached in " + ticks + " ticks."
            : verdict.remark())
        + (ignored.isEmpty()
            ? ""
            : " Not permitted, and ignored: " + String.join(", ", ignored) + ".");
    // One slider has few right answers, so only keys can show copying.
    return new Result(
        verdict.met(), why, challenge.ownInputs() ? InputWriter.write(take.inputs(), ticks) : "");
  }
}
