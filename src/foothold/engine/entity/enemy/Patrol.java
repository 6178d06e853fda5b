package foothold.engine.entity.enemy;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.tuning.Toggle;
import foothold.engine.util.Lists;
import foothold.technique.slope.Separation;

/** Walks one way until there is a wall or no floor, and then the other. */
public final class Patrol {
  public static final Toggle MINDS_EDGES = new Toggle(
      "walker.minds_edges", "Turns at edges", true, "Whether a walker feels for the floor ahead.");

  private static final double FEELER = 0.1;

  private Patrol() {}

  // region patrol
  /** The way to face next: -1 or 1. */
  static int facing(int facing, Legs legs, TickContext context) {
    Box box = legs.box();
    Side ahead = Side.leading(Axis.X, facing);
    // It reaches as far down as the body is wide, so that a slope is not taken for a drop.
    Vector2 toe = new Vector2(box.edge(ahead) + facing * FEELER / 2, box.bottom());
    Box feeler =
        Box.around(toe, new Vector2(FEELER, FEELER)).stretched(new Vector2(0, box.width()));
    boolean floorAhead = Lists.any(
        legs.world().near(feeler),
        solid -> solid.stops(Side.BOTTOM) && Separation.depthOf(feeler, solid.shape()) > 0);
    context
        .trace()
        .draw(Overlay.SENSORS, new Mark.Outline(floorAhead ? Ink.GOOD : Ink.BAD, feeler));
    boolean atEdge = !floorAhead && legs.isGrounded() && context.get(MINDS_EDGES);
    return legs.isBlocked(ahead) || atEdge ? -facing : facing;
  }
  // endregion
}
