package foothold.engine.body.kinematic.pitfall;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.body.TickContext;
import foothold.engine.body.kinematic.Outcome;
import foothold.engine.body.kinematic.Resolver;
import foothold.engine.body.kinematic.Solids;
import foothold.engine.geometry.Box;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;
import java.util.ArrayList;
import java.util.List;

/**
 * The resolver most people write first: move, then leave each overlapped tile by the shortest way.
 * It forgets where the box came from, and it takes each tile for a thing on its own.
 */
public final class ShortestWayOut implements Resolver {
  private static final SourceRef SHORTEST = SourceRef.in(ShortestWayOut.class, "shortest");

  /** Gravity alone sinks a standing body less than this, which is not worth a remark. */
  private static final double NOTABLE = 0.02;

  // region shortest
  @Override
  public Outcome move(Box box, Vector2 step, Solids solids, TickContext tick) {
    List<Collider> near = solids.along(box, step);
    box = box.moved(step);
    List<Contact> contacts = new ArrayList<>();
    for (Collider solid : near) {
      Box tile = solid.box();
      if (box.overlaps(tile)) {
        // The guess: the smaller overlap is the way we came in.
        boolean sideways = box.shared(tile, Axis.X) < box.shared(tile, Axis.Y);
        Axis axis = sideways ? Axis.X : Axis.Y;
        Vector2 toTile = tile.middle().minus(box.middle());
        Side side = Side.leading(axis, toTile.along(axis));
        explain(box, tile, side, tick.trace());
        box = box.moved(side.outward().times(box.gapTo(tile, side)));
        contacts.add(Contact.between(box, side, solid));
      }
    }
    return new Outcome(box, contacts);
  }
  // endregion

  private static void explain(Box box, Box tile, Side side, Trace trace) {
    if (!trace.isOn()) {
      return;
    }
    trace.draw(CORRECTIONS, new Mark.Area(Ink.BAD, box.intersection(tile)));
    double wide = box.shared(tile, Axis.X);
    double deep = box.shared(tile, Axis.Y);
    if (side.axis() == Axis.X) {
      trace.draw(CORRECTIONS, new Mark.Outline(Ink.BAD, tile));
      trace.because(
          SHORTEST,
          "the overlap is {} wide and {} tall, so the tile is taken for a wall",
          wide,
          deep);
    } else if (side == Side.TOP || deep > NOTABLE) {
      trace.because(
          SHORTEST, "the overlap is {} wide and {} tall, so the push is vertical", wide, deep);
    }
  }
}
