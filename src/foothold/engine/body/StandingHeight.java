package foothold.engine.body;

import foothold.engine.geometry.Box;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;
import java.util.ArrayList;
import java.util.List;

/** Asks each solid once, about the whole width of the feet. Nothing can slip between. */
public final class StandingHeight implements Footing {
  // region span
  @Override
  public List<Ground> grounds(Box box, List<Collider> solids, GroundProbe probe) {
    List<Ground> grounds = new ArrayList<>();
    for (Collider solid : solids) {
      probe.highestPoint(solid, box.left(), box.right()).ifPresent(grounds::add);
    }
    if (probe.trace().isOn()) {
      draw(box, probe.trace());
    }
    return grounds;
  }
  // endregion

  private static void draw(Box box, Trace trace) {
    trace.draw(
        OVERLAY,
        new Mark.Area(
            Ink.ACCENT,
            new Box(
                box.left(), box.bottom(), box.right(), box.bottom() + GroundProbe.DRAWN_REACH)));
  }
}
