package foothold.app.model;

import foothold.engine.simulation.Session;

/** A scene's question: whether it is still being thought about, and whether its answer is out. */
public final class Prediction {
  private final Session session;
  private boolean begun;
  private boolean answered;

  Prediction(Session session) {
    this.session = session;
  }

  public boolean isAsked() {
    return !session.scene().show().ask().isEmpty() && session.hasTime();
  }

  /** Whether nothing has yet begun to give the answer away. */
  public boolean isOpen() {
    begun |= session.cursor() > 0;
    return isAsked() && !begun;
  }

  public boolean isAnswered() {
    answered |= session.notice() == Session.Notice.PAUSED_FOR_A_LOOK
        || (session.isDemo() && session.cursor() == session.end());
    return answered && !session.scene().show().answer().isEmpty();
  }

  /** Plays the demo and gives the answer. Returns false if there was nothing left to reveal. */
  boolean reveal() {
    boolean hidden = isOpen()
        || (isAsked() && !isAnswered() && !session.scene().show().answer().isEmpty());
    if (hidden) {
      begun = true;
      answered = true;
      session.setPlaying(true);
    }
    return hidden;
  }
}
