package foothold.engine.body.kinematic;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.body.Slopes;
import foothold.engine.body.TickContext;
import foothold.engine.geometry.Box;
import foothold.engine.geometry.Separation;
import foothold.engine.geometry.Skin;
import foothold.engine.geometry.Sweep;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What moving solids do to a body in their way. With no engine, nothing else will. */
public final class PlatformPush {
  public static final SourceRef PUSHED = SourceRef.in(PlatformPush.class, "case-pushed");

  private static final Resolver SWEPT = new SweptBox();

  /** A push up a slope can leave the body against another part of the pusher, so it is tried again. */
  private static final int MOST_PUSHES = 12;

  private PlatformPush() {}

  // region case-pushed
  static Outcome byMovers(Box start, Neighbours near, TickContext tick) {
    Box box = start;
    List<Contact> contacts = new ArrayList<>();
    for (Collider mover : near.movers(start)) {
      Vector2 normal = strike(box, mover);
      Side side = normal == null ? null : Slopes.sideBlocked(normal, tick.tuning());
      if (normal != null
          && side != null
          && mover.stops(side, mover.motion().moved().times(-1))) {
        box = pushClear(box, side, mover, near, tick);
        contacts.add(Contact.between(box, side, normal, mover));
      }
    }
    return new Outcome(box, contacts);
  }

  /** The face with which a mover has struck the box, if it has. */
  private static @Nullable Vector2 strike(Box box, Collider mover) {
    if (mover.motion().turned() == 0) {
      // Seen from the solid, it is the body that moves, so a sweep finds the touch.
      Vector2 back = mover.motion().moved().times(-1);
      Sweep.Hit hit = Sweep.firstHit(box, back, mover.shapeBeforeMoving(), Skin.THIN);
      return hit == null ? null : hit.normal();
    }
    // A turn is no straight line. The axis that parted them before says which face came in.
    Separation before = Separation.widest(box, mover.shapeBeforeMoving());
    return before.depth() == 0 && box.depthIn(mover.shape()) > 0 ? before.normal() : null;
  }
  // endregion

  private static Box pushClear(
      Box box, Side side, Collider mover, Neighbours near, TickContext tick) {
    Axis across = side.axis().other();
    Vector2 from = box.feet();
    for (int pushes = 0;
        pushes < MOST_PUSHES && box.shared(mover.box(), across) > Box.TOUCH;
        pushes++) {
      double gap = box.gapTo(mover.shape(), side);
      if (gap >= 0 || (pushes > 0 && box.depthIn(mover.shape()) == 0)) {
        break;
      }
      near.makeRoom(box, side.outward().times(gap).x());
      box = slide(
          box,
          side.outward().times(gap),
          (at, leg) -> near.along(at, leg).stream()
              .filter(solid -> solid.id() != mover.id())
              .toList(),
          tick);
    }
    if (side != Side.BOTTOM) {
      tick.trace()
          .because(
              PUSHED,
              "a moving solid pushed the {} side by {}",
              side.word(),
              box.feet().minus(from).length());
    }
    return box;
  }

  /** Being pushed or carried is a move like any other: walls still stop it. */
  static Box slide(Box box, Vector2 step, Solids solids, TickContext tick) {
    return sweep(box, step, solids, tick).box();
  }

  static Outcome sweep(Box box, Vector2 step, Solids solids, TickContext tick) {
    return step.isZero()
        ? new Outcome(box, List.of())
        : SWEPT.move(box, step, solids, new TickContext(tick.dt(), tick.tuning(), Trace.OFF));
  }

  // region crush
  /** A solid has moved into the body, and the body has already done all it can to get away. */
  static boolean crushes(Box before, Box after, Neighbours near) {
    for (Collider mover : near.movers(after)) {
      boolean wasClear = before.depthIn(mover.shapeBeforeMoving()) == 0;
      if (mover.isFullySolid() && wasClear && after.depthIn(mover.shape()) > 0) {
        return true;
      }
    }
    return false;
  }
  // endregion
}
