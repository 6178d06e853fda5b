package foothold.body.kinematic;

import foothold.body.Step;
import foothold.geometry.Box;
import foothold.geometry.Lists;
import foothold.geometry.Side;
import foothold.geometry.Vec;
import foothold.trace.SourceRef;
import foothold.trace.Trace;
import foothold.world.Collider;
import java.util.stream.Stream;

/** The short rule: a platform is solid only to a body that was wholly outside one of its closed faces. */
final class FeetAbove implements PassRule {
  private static final SourceRef RULE = SourceRef.in(FeetAbove.class, "rule");

  @Override
  public Outcome move(Box box, Vec step, Solids solids, Step tick) {
    Solids blocking =
        (from, leg) -> Lists.only(solids.along(from, leg), solid -> blocks(solid, from));
    Outcome outcome = tick.tuning().chosen(Variants.RESOLVER).move(box, step, blocking, tick);
    if (tick.trace().isOn()) {
      solids.along(box, step).stream()
          .filter(solid -> !solid.isFullySolid() && outcome.box().depthIn(solid.shape()) > 0)
          .findFirst()
          .ifPresent(solid -> explain(solid, outcome.box(), tick.trace()));
    }
    return outcome;
  }

  static boolean blocks(Collider solid, Box before) {
    // A slope has no one top edge to be above, so there it is enough to be outside.
    return solid.isFullySolid()
        || (solid.mayBeSloped() ? before.depthIn(solid.shape()) == 0 : isSolidTo(before, solid));
  }

  // region rule
  /** {@code before} is the body before its step. TOUCH allows for rounding. */
  private static boolean feetWereAbove(Box before, Box platform) {
    return before.bottom() <= platform.top() + Box.TOUCH;
  }
  // endregion

  /** A jump-through platform stops only the feet. Other flags ask the same of other sides. */
  private static boolean isSolidTo(Box before, Collider platform) {
    return (platform.stops(Side.BOTTOM) && feetWereAbove(before, platform.box()))
        || Stream.of(Side.TOP, Side.LEFT, Side.RIGHT)
            .anyMatch(
                side -> platform.stops(side) && before.gapTo(platform.box(), side) >= -Box.TOUCH);
  }

  private static void explain(Collider solid, Box box, Trace trace) {

    if (solid.stops(Side.BOTTOM) && !solid.openings().isBarrier()) {
      trace.because(
          RULE,
          "the feet are {} below the platform's top, so it is not solid",
          -box.gapTo(solid.shape(), Side.BOTTOM));
    } else {
      trace.because(RULE, "it came in by an open side, and is free to move until it is out");
    }
  }
}
