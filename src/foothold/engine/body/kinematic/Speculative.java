package foothold.engine.body.kinematic;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.body.TickContext;
import foothold.engine.geometry.Box;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;
import java.util.ArrayList;
import java.util.List;

/**
 * Speculative contacts: before moving, each leading probe point looks ahead, and the step is cut
 * short at what it sees. Penetration resolution then mends whatever the points did not foresee.
 */
public final class Speculative implements Resolver {
  private static final SourceRef LOOK_AHEAD = SourceRef.in(Speculative.class, "look-ahead");

  // region look-ahead
  @Override
  public Outcome move(Box box, Vector2 step, Solids solids, TickContext tick) {
    List<Collider> near = solids.along(box, step);
    Outcome ahead = lookAhead(box, step, near, tick.trace());
    return ahead.then(Penetration.pushOut(ahead.box(), step.length(), near, tick.trace()));
  }

  static Outcome lookAhead(Box box, Vector2 step, List<Collider> solids, Trace trace) {
    List<Contact> contacts = new ArrayList<>();
    for (Axis axis : Axis.values()) {
      Side side = Side.leading(axis, step.along(axis));
      double wanted = Math.abs(step.along(axis));
      double allowed = wanted;
      Collider blocker = null;
      for (Vector2 point : Probes.on(box, side)) {
        for (Collider solid : solids) {
          double gap = Probes.distance(point, side, solid);
          if (gap >= -Box.TOUCH && gap < allowed && solid.stops(side, step) && wanted > 0) {
            allowed = gap;
            blocker = solid;
          }
        }
      }
      explain(box, side, wanted, allowed, trace);
      box = box.moved(side.outward().times(allowed));
      if (blocker != null) {
        contacts.add(Contact.between(box, side, blocker));
      }
    }
    return new Outcome(box, contacts);
  }
  // endregion

  private static void explain(Box box, Side side, double wanted, double allowed, Trace trace) {
    if (!trace.isOn()) {
      return;
    }
    boolean cut = allowed < wanted;
    for (Vector2 point : Probes.on(box, side)) {
      trace.draw(
          PROBES,
          new Mark.Line(
              cut ? Ink.BAD : Ink.GOOD, point, point.plus(side.outward().times(wanted))));
    }
    if (cut && (side != Side.BOTTOM || allowed > Box.TOUCH)) {
      trace.because(
          LOOK_AHEAD,
          "a {} point saw a solid {} ahead, so the step of {} was cut short",
          side.word(),
          allowed,
          wanted);
    }
  }
}
