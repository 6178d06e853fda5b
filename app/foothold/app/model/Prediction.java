package foothold.app.model;

import foothold.engine.scene.Question;
import foothold.engine.simulation.Session;
import java.util.OptionalInt;

/** A scene's question: whether it is still being thought about, what was chosen, and whether its answer is out. */
public final class Prediction {
  private final Session session;
  private final Question question;
  private OptionalInt chosen = OptionalInt.empty();
  private boolean begun;
  private boolean answered;

  Prediction(Session session) {
    this.session = session;
    question = session.scene().show().question();
  }

  public Question question() {
    return question;
  }

  public boolean isAsked() {
    return !question.ask().isEmpty() && session.hasTime();
  }

  /** Whether nothing has yet begun to give the answer away. */
  public boolean isOpen() {
    begun |= session.cursor() > 0;
    return isAsked() && !begun;
  }

  public boolean hides(Question.Giveaway giveaway) {
    return isOpen() && question.hidden().contains(giveaway);
  }

  /** Commits to one of the options, counted from 0, and plays the demo. There is no second try. */
  public void choose(int option) {
    if (isOpen() && option < question.choices().size()) {
      chosen = OptionalInt.of(option);
      begun = true;
      session.setPlaying(true);
    }
  }

  public OptionalInt chosen() {
    return chosen;
  }

  public boolean isAnswered() {
    answered |= session.notice() == Session.Notice.PAUSED_FOR_A_LOOK
        || (session.isDemo() && session.cursor() == session.end());
    return answered && question.hasAnswer();
  }

  /** Plays the demo and gives the answer. Returns false if there was nothing left to reveal. */
  boolean reveal() {
    boolean hidden = isOpen() || (isAsked() && !isAnswered() && question.hasAnswer());
    if (hidden) {
      begun = true;
      answered = true;
      session.setPlaying(true);
    }
    return hidden;
  }
}
