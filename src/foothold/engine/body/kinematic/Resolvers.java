package foothold.engine.body.kinematic;

import foothold.api.Box;
import foothold.api.Resolver;
import foothold.api.Slide;
import foothold.api.Vector2;
import foothold.engine.body.Slopes;
import foothold.engine.body.TickContext;
import foothold.engine.trace.Overlay;
import foothold.engine.world.Collider;
import foothold.technique.collision.Penetration;
import foothold.technique.collision.Speculative;
import foothold.technique.collision.SweptBox;
import foothold.technique.collision.pitfall.ShortestWayOut;
import java.util.List;

/** Runs the chosen {@link Resolver}, and has its result drawn and explained. */
public final class Resolvers {
  public static final Overlay PROBES =
      Overlay.onEdges("probes", "Probe points", "The points that a probing resolver tests.");
  public static final Overlay CORRECTIONS = Overlay.onEdges(
      "corrections",
      "Corrections",
      "Where the step would have led (dashed), and the push that mended it.");
  public static final Overlay CANDIDATES = Overlay.inWorld(
      "candidates", "Tiles tested", "The solids near enough to the step to be worth testing.");

  private Resolvers() {}

  static Outcome move(Box box, Vector2 step, Nearby solids, TickContext tick) {
    Resolver resolver = tick.tuning().chosen(Variants.RESOLVER).apply(tick);
    Resolver.Result result = resolver.move(box, step, solids);
    if (tick.trace().isOn()) {
      List<Collider> near = solids.along(box, step);
      ProbePicture probes = new ProbePicture(step, near, tick.trace());
      if (resolver instanceof Speculative speculative) {
        Resolver.Result ahead = speculative.lookAhead(box, step, near);
        probes.lookedAhead(box, ahead);
        probes.pushedOut(
            ahead.box(),
            result.contacts().subList(ahead.contacts().size(), result.contacts().size()));
      } else if (resolver instanceof Penetration) {
        probes.pushedOut(box.moved(step), result.contacts());
      } else if (resolver instanceof ShortestWayOut) {
        probes.leftByShortestWay(box.moved(step), result.contacts());
      } else {
        new SweepPicture(box, step, tick).explain(near, result);
      }
    }
    return Outcome.of(result);
  }

  static Resolver swept(TickContext tick) {
    Slide slide = tick.tuning().chosen(Variants.SLIDE);
    return new SweptBox(
        tick.trace().isOn() ? SweepPicture.explaining(slide, tick.trace()) : slide,
        tick.tuning().chosen(Variants.SKIN),
        tick.get(Slopes.MAX_ANGLE));
  }
}
