package foothold.content.homework;

import foothold.content.files.Change;
import foothold.engine.catalog.Catalog;
import foothold.engine.input.InputScript;
import foothold.engine.input.InputTape;
import foothold.engine.input.TickRange;
import foothold.engine.problem.Place;
import foothold.engine.scene.Challenge;
import foothold.engine.scene.Edit;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Patch;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Judge;
import foothold.engine.simulation.Replay;
import foothold.engine.tuning.Tunable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A student's attempt, set up in the instructor's own scene with only what the challenge permits.
 * The marker, the window's "Solved" and watching a hand-in all use this, so they always agree.
 *
 * @param scene has the student's keys and sliders as its demo, and only the lane that is judged
 * @param ignored the keys of the changes that were left out
 */
public record Rerun(Challenge challenge, Scene scene, Set<String> ignored) {
  /** Throws {@link BadInput} if the attempt's keys cannot be read. */
  public static Rerun of(Assignment.Task task, Attempt attempt) {
    Challenge challenge = task.challenge();
    Scene scene = task.scene();
    Lane lane = scene.lane(challenge.lane(), challenge.place());
    int ticks = challenge.ownInputs()
        ? Math.max(0, Math.min(attempt.ticks(), TickRange.MOST_TICKS))
        : scene.ticks();
    List<Tunable<?>> known = Catalog.tunables(Catalog.features(scene.subject()));
    List<Tunable<?>> permitted = Tunable.stored(challenge.tunables());
    Set<String> ignored = new LinkedHashSet<>();
    List<Patch> patches = new ArrayList<>();
    Take take = challenge.ownInputs()
        ? scene.take().with(InputScript.parse(attempt.inputs(), Place.of("inputs")))
        : scene.take();
    Take forbidden = Take.of(InputTape.EMPTY);
    for (Change change : attempt.changes()) {
      if (change.asPatch().isPresent() && patches.size() < challenge.tiles()) {
        patches.add(change.asPatch().get());
        continue;
      }
      Edit edit = change
          .among(known)
          .map(read -> new Edit(challenge.ownInputs() ? read.tick() : 0, null, read.setting()))
          .orElse(null);
      if (edit == null) {
        ignored.add(change.key());
      } else if (permitted.contains(edit.setting().tunable())) {
        take = take.with(edit);
      } else {
        forbidden = forbidden.with(edit);
      }
    }
    // A slider that was moved and put back leaves two changes, and has made no difference.
    for (Edit edit : forbidden.edits()) {
      Tunable<?> tunable = edit.setting().tunable();
      int tick = Math.max(1, edit.tick());
      if (edit.tick() <= Math.max(1, ticks)
          && forbidden.tuning(lane, tick).differs(lane.tuning(), tunable)) {
        ignored.add(tunable.key());
      }
    }
    return new Rerun(
        challenge, Patch.applied(scene, patches).replaying(lane, take, ticks), ignored);
  }

  Judge.Verdict verdict() {
    return Judge.judge(
        challenge, Replay.rows(scene, scene.lanes().get(0), scene.take(), scene.ticks()));
  }
}
