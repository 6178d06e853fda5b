package foothold.engine.body.kinematic;

import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.body.Ground;
import foothold.engine.body.GroundProbe;
import foothold.engine.body.Slopes;
import foothold.engine.body.TickContext;
import foothold.engine.geometry.Box;
import foothold.engine.geometry.Lists;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Keeps a running body on ground that rises and falls. */
public final class Walk {
  public static final SourceRef FOLLOW = SourceRef.in(Walk.class, "case-slope");

  /** A fast run is cut into strides no longer than this, so that it cannot take a cliff for a slope. */
  private static final double STRIDE = 0.125;

  /** Covers what a turning platform does to the ground within one tick. */
  private static final double SLACK = 0.02;

  private final Neighbours near;
  private final GroundProbe probe;
  private final TickContext tick;

  Walk(Neighbours near, GroundProbe probe, TickContext tick) {
    this.near = near;
    this.probe = probe;
    this.tick = tick;
  }

  /** On level ground there is nothing to follow. */
  boolean meetsSlopes(Box box, Vector2 step) {
    Box area = box.stretched(step).grown(STRIDE + SLACK);
    return Lists.any(
        near.in(area), solid -> solid.mayBeSloped() && area.depthIn(solid.shape()) > 0);
  }

  // region case-slope
  /** Sliding takes care of going up. Going down, the feet have to be put back on the ground. */
  Outcome follow(Box box, Vector2 step, double carried, BiFunction<Box, Vector2, Outcome> resolve) {
    int strides = (int) Math.abs(step.x() / STRIDE) + 1;
    Vector2 stride = step.times(1.0 / strides);
    Outcome walked = new Outcome(box, List.of());
    Ground ground = groundWithin(box, SLACK + carried);
    for (int taken = 1; taken <= strides; taken++) {
      double floor = walked.box().bottom();
      walked = walked.then(resolve.apply(walked.box(), stride));
      ground = nextGround(walked.box(), floor, ground, Math.abs(stride.x()) + carried);
      if (ground == null) {
        // It has run off an edge, and does the rest through the air.
        return walked.then(resolve.apply(walked.box(), stride.times(strides - taken)));
      }
      walked = walked.then(snap(walked.box(), ground));
    }
    return walked;
  }

  // region reach
  /** A slope can have fallen by its gradient times the distance. Anything lower is a drop. */
  private @Nullable Ground nextGround(
      Box box, double floor, @Nullable Ground last, double distance) {
    double steepest = StrictMath.tan(StrictMath.toRadians(tick.get(Slopes.MAX_ANGLE)));
    Ground next = groundWithin(box, floor - box.bottom() + distance * steepest + SLACK);
    double fall = distance * Math.max(steepness(last), steepness(next)) + SLACK;
    return next != null && next.height() <= floor + fall ? next : null;
  }
  // endregion
  // endregion

  private static double steepness(@Nullable Ground ground) {
    return ground == null ? 0 : Math.abs(Slopes.gradient(ground.normal()));
  }

  private @Nullable Ground groundWithin(Box box, double depth) {
    double reach = Math.max(depth, Box.TOUCH);
    return probe
        .under(box, reach, near.in(box.stretched(new Vector2(0, reach))), Trace.OFF)
        .stream()
        .filter(ground -> ground.isWalkable(tick.tuning()))
        .findFirst()
        .orElse(null);
  }

  private Outcome snap(Box box, Ground ground) {
    double drop = ground.height() - box.bottom();
    // The way down is known to be clear. The way up, out of a slope, is not.
    Box standing = drop < 0
        ? PlatformPush.slide(box, new Vector2(0, drop), near, tick)
        : box.moved(new Vector2(0, drop));
    if (drop > 0.001) {
      tick.trace()
          .because(FOLLOW, "the ground fell away by {}, so the feet are put back on it", drop);
    }
    return new Outcome(
        standing, List.of(Contact.between(standing, Side.BOTTOM, ground.normal(), ground.solid())));
  }
}
