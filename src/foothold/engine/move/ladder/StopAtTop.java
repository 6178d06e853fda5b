package foothold.engine.move.ladder;

import foothold.api.Axis;
import foothold.api.Vector2;
import foothold.engine.controller.Intent;
import foothold.engine.move.MoveContext;
import foothold.engine.trace.SourceRef;

/** Looks one step ahead, and puts the feet exactly on the top. */
final class StopAtTop implements LadderTop {
  private static final SourceRef TOP = SourceRef.in(StopAtTop.class, "top");

  /** A body on the engine may be this far into a wall beside the ladder. */
  private static final double SNUG = 0.05;

  // region top
  @Override
  public boolean arrives(MoveContext now, Intent intent, double top, double speed) {
    Vector2 toTop = new Vector2(0, top - now.box().bottom());
    double nextStep = Math.min(speed, now.velocity().y()) * now.context().dt();
    boolean hasRoom = now.world().depthOf(now.box().moved(toTop)) < SNUG;
    if (nextStep >= 0 || nextStep > toTop.y() || !hasRoom) {
      return false;
    }
    intent.place(now.box().feet().plus(toTop));
    intent.launch(Axis.Y, 0); // the climbing speed ends with the climb
    now.trace().because(TOP, "the next step would pass the top, so the feet are put on it");
    return true;
  }
  // endregion
}
