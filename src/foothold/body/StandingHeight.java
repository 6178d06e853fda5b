package foothold.body;

import foothold.geometry.Box;
import foothold.trace.Ink;
import foothold.trace.Mark;
import foothold.trace.Trace;
import foothold.world.Collider;
import java.util.ArrayList;
import java.util.List;

/** Asks each solid once, about the whole width of the feet. Nothing can slip between. */
public final class StandingHeight implements Footing {
  // region span
  @Override
  public List<Ground> grounds(Box box, List<Collider> solids, Survey survey) {
    List<Ground> grounds = new ArrayList<>();
    for (Collider solid : solids) {
      survey.highestPoint(solid, box.left(), box.right()).ifPresent(grounds::add);
    }
    if (survey.trace().isOn()) {
      draw(box, survey.trace());
    }
    return grounds;
  }
  // endregion

  private static void draw(Box box, Trace trace) {
    trace.draw(
        OVERLAY,
        new Mark.Area(
            Ink.ACCENT,
            new Box(box.left(), box.bottom(), box.right(), box.bottom() + Survey.DRAWN_REACH)));
  }
}
