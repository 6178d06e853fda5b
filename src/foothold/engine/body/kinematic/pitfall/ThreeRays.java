package foothold.engine.body.kinematic.pitfall;

import foothold.api.Vector2;
import foothold.engine.body.Footing;
import foothold.engine.body.Ground;
import foothold.engine.body.GroundProbe;
import foothold.engine.geometry.Box;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;
import java.util.ArrayList;
import java.util.List;

/** Casts a ray down from each corner of the feet and from their middle, and sees nothing in between. */
public final class ThreeRays implements Footing {
  // region rays
  @Override
  public List<Ground> grounds(Box box, List<Collider> solids, GroundProbe probe) {
    List<Ground> grounds = new ArrayList<>();
    for (double x : List.of(box.left(), box.middle().x(), box.right())) {
      for (Collider solid : solids) {
        probe.highestPoint(solid, x, x).ifPresent(grounds::add);
      }
      draw(box, x, probe.trace());
    }
    return grounds;
  }
  // endregion

  private static void draw(Box box, double x, Trace trace) {
    trace.draw(
        OVERLAY,
        new Mark.Arrow(
            Ink.BAD,
            new Vector2(x, box.bottom() - GroundProbe.DRAWN_REACH / 2),
            new Vector2(x, box.bottom() + GroundProbe.DRAWN_REACH)));
  }
}
