package foothold.engine.move.ladder.pitfall;

import foothold.engine.controller.Intent;
import foothold.engine.move.MoveContext;
import foothold.engine.move.ladder.LadderTop;
import foothold.engine.trace.SourceRef;

/** Climbs for as long as there is ladder, and then simply stops climbing. */
public final class FlyOffTop implements LadderTop {
  private static final SourceRef TOP = SourceRef.in(FlyOffTop.class, "top");

  // region top
  @Override
  public boolean arrives(MoveContext now, Intent intent, double top, double speed) {
    boolean above = now.box().bottom() < top && now.velocity().y() < 0;
    if (above) {
      now.trace()
          .because(
              TOP, "out of ladder, and still going up at {}", -now.velocity().y());
    }
    return above;
  }
  // endregion
}
