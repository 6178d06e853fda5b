package foothold.engine.body.kinematic;

import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.geometry.Box;
import foothold.engine.trace.Overlay;

/** A way of moving a box by one step without leaving it inside anything. */
@FunctionalInterface
public interface Resolver {
  Overlay PROBES =
      Overlay.onEdges("probes", "Probe points", "The points that a probing resolver tests.");
  Overlay CORRECTIONS = Overlay.onEdges(
      "corrections",
      "Corrections",
      "Where the step would have led (dashed), and the push that mended it.");
  Overlay CANDIDATES = Overlay.inWorld(
      "candidates", "Tiles tested", "The solids near enough to the step to be worth testing.");

  Outcome move(Box box, Vector2 step, Solids solids, TickContext tick);
}
