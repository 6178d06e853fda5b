package foothold.entity.enemy;

import foothold.body.Step;
import foothold.geometry.Axis;
import foothold.geometry.Box;
import foothold.geometry.Lists;
import foothold.geometry.Side;
import foothold.geometry.Vec;
import foothold.trace.Ink;
import foothold.trace.Mark;
import foothold.trace.Overlay;
import foothold.tuning.Toggle;

/** Walks one way until there is a wall or no floor, and then the other. */
public final class Patrol {
  public static final Toggle MINDS_EDGES = new Toggle(
      "walker.minds_edges", "Turns at edges", true, "Whether a walker feels for the floor ahead.");

  private static final double FEELER = 0.1;

  private Patrol() {}

  // region patrol
  /** The way to face next: -1 or 1. */
  static int facing(int facing, Legs legs, Step step) {
    Box box = legs.box();
    Side ahead = Side.leading(Axis.X, facing);
    // It reaches as far down as the body is wide, so that a slope is not taken for a drop.
    Vec toe = new Vec(box.edge(ahead) + facing * FEELER / 2, box.bottom());
    Box feeler = Box.around(toe, new Vec(FEELER, FEELER)).stretched(new Vec(0, box.width()));
    boolean floorAhead = Lists.any(
        legs.world().near(feeler),
        solid -> solid.stops(Side.BOTTOM) && feeler.depthIn(solid.shape()) > 0);
    step.trace().draw(Overlay.SENSORS, new Mark.Outline(floorAhead ? Ink.GOOD : Ink.BAD, feeler));
    boolean atEdge = !floorAhead && legs.isGrounded() && step.get(MINDS_EDGES);
    return legs.isBlocked(ahead) || atEdge ? -facing : facing;
  }
  // endregion
}
