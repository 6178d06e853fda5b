package foothold.app.desk;

import foothold.app.memory.Memory;
import foothold.files.AtomicFile;
import foothold.homework.Assignment;
import foothold.homework.Attempt;
import foothold.homework.HandIn;
import foothold.scene.Challenge;
import foothold.scene.Scene;
import foothold.scene.Take;
import foothold.simulation.Judge;
import foothold.simulation.Session;
import java.nio.file.Path;
import java.util.List;

/** Judges challenges as they are worked on, keeps the best take of each, and hands them in. */
public final class Coursework {
  private final Memory memory;

  Coursework(Memory memory) {
    this.memory = memory;
  }

  /** A challenge stays solved once it has been met. */
  public Judge.Verdict judge(Challenge challenge, Session session) {
    Judge.Verdict verdict = Judge.judge(challenge, session);
    if (verdict.met()) {
      note(challenge, session, true);
    }
    return isSolved(challenge) ? new Judge.Verdict(true, "") : verdict;
  }

  public boolean isSolved(Challenge challenge) {
    return memory.attempt(challenge).filter(Attempt::met).isPresent();
  }

  /** A miss is kept too, so that whoever marks it can say what went wrong. */
  void noteMisses(Session session) {
    for (Challenge challenge : session.scene().challenges()) {
      if (challenge.ownInputs()
          ? !session.isDemo()
          : (!session.ownEdits().isEmpty()
              || !session.patches().orElse(List.of()).isEmpty())) {
        note(challenge, session, false);
      }
    }
  }

  private void note(Challenge challenge, Session session, boolean met) {
    Scene scene = session.scene();
    int ticks = challenge.ownInputs() ? session.cursor() : scene.ticks();
    if (memory
        .attempt(challenge)
        .filter(held -> held.met() && (!met || (challenge.ownInputs() && held.ticks() <= ticks)))
        .isEmpty()) {
      Take own = session.take().without(scene.take().edits()::contains);
      memory.offer(Attempt.of(
          challenge,
          scene.lane(challenge.lane(), challenge.place()),
          own,
          session.patches().orElse(List.of()),
          ticks,
          met));
    }
  }

  public void handIn(Assignment assignment, String name, Path file) {
    memory.prefer(preferences -> preferences.withName(name));
    AtomicFile.write(
        file,
        HandIn.write(
            name,
            assignment.tasks().stream()
                .flatMap(task -> memory.attempt(task.challenge()).stream())
                .toList()));
  }
}
