package foothold.engine.body.kinematic;

import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.body.TickContext;
import foothold.engine.geometry.Box;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Penetration resolution: take the whole step, then push back any side whose probe points are
 * buried. It sees only where a step ends, so a long step can jump over a thin wall.
 */
public final class Penetration implements Resolver {
  private static final SourceRef PUSH_OUT = SourceRef.in(Penetration.class, "push-out");
  private static final int MOST_PUSHES = 4;

  /** A push deeper than this at rest is worth a remark; gravity alone sinks the feet less. */
  private static final double NOTABLE = 0.02;

  private record Push(Side side, double depth, Collider solid) {}

  @Override
  public Outcome move(Box box, Vector2 step, Solids solids, TickContext tick) {
    return pushOut(box.moved(step), step.length(), solids.along(box, step), tick.trace());
  }

  // region push-out
  /** Mends the shallowest side first: that often frees the others. */
  static Outcome pushOut(Box box, double stepLength, List<Collider> solids, Trace trace) {
    Probes.draw(box, solids, trace);
    List<Contact> contacts = new ArrayList<>();
    while (contacts.size() < MOST_PUSHES) {
      Push push = shallowest(box, solids);
      // A push much longer than the step would be a teleport.
      if (push == null || push.depth() > stepLength + box.width()) {
        break;
      }
      box = box.moved(push.side().outward().times(-push.depth()));
      contacts.add(Contact.between(box, push.side(), push.solid()));
      explain(push, trace);
    }
    return new Outcome(box, contacts);
  }

  private static @Nullable Push shallowest(Box box, List<Collider> solids) {
    Push best = null;
    for (Side side : Side.values()) {
      Push push = pushToFree(box, side, solids);
      if (push != null && (best == null || push.depth() < best.depth())) {
        best = push;
      }
    }
    return best;
  }
  // endregion

  /** Backs one side away until both its points are free, through several tiles if need be. */
  private static @Nullable Push pushToFree(Box box, Side side, List<Collider> solids) {
    for (Vector2 point : Probes.on(box, side)) {
      Collider solid = Probes.burying(point, side, solids);
      if (solid != null) {
        double depth = -Probes.distance(point, side, solid);
        Push further = pushToFree(box.moved(side.outward().times(-depth)), side, solids);
        return further == null
            ? new Push(side, depth, solid)
            : new Push(side, depth + further.depth(), further.solid());
      }
    }
    return null;
  }

  private static void explain(Push push, Trace trace) {
    if (push.side() != Side.BOTTOM || push.depth() > NOTABLE) {
      trace.because(
          PUSH_OUT,
          "a {} point was {} deep, so that side was pushed back",
          push.side().word(),
          push.depth());
    }
  }
}
