package foothold.engine.body;

import foothold.engine.geometry.Box;
import foothold.engine.trace.Overlay;
import foothold.engine.world.Collider;
import java.util.List;

/** A way of asking the solids under a box how high they are. */
@FunctionalInterface
public interface Footing {
  Overlay OVERLAY = Overlay.onEdges(
      "footing", "Standing height", "Where the ground is asked for its height, and the answers.");

  List<Ground> grounds(Box box, List<Collider> solids, GroundProbe probe);
}
