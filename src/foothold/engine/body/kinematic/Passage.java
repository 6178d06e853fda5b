package foothold.engine.body.kinematic;

import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.body.GroundProbe;
import foothold.engine.body.Slopes;
import foothold.engine.body.TickContext;
import foothold.engine.geometry.Box;
import foothold.engine.geometry.Lists;
import foothold.engine.world.Collider;
import java.util.List;

/** A box on its way through one tick, and the three things that can move it. */
public final class Passage {
  private final Neighbours near;
  private final Walk walk;
  private final boolean wasGrounded;
  private final TickContext tick;
  private List<Contact> pushedBy = List.of();
  private Box box;
  private Box beforeOwnStep;
  private Outcome ownStep;
  private double carried;

  Passage(Box box, boolean wasGrounded, Neighbours near, GroundProbe probe, TickContext tick) {
    this.box = box;
    this.wasGrounded = wasGrounded;
    this.near = near;
    this.walk = new Walk(near, probe, tick);
    this.tick = tick;
    this.beforeOwnStep = box;
    this.ownStep = new Outcome(box, List.of());
  }

  /** Gets out of the way of whatever has moved into it. Returns how far that took it. */
  public Vector2 bePushed() {
    if (near.movers(box).isEmpty()) {
      return Vector2.ZERO;
    }
    Vector2 from = box.feet();
    Outcome pushed = PlatformPush.byMovers(box, near, tick);
    box = pushed.box();
    pushedBy = Lists.joined(pushedBy, pushed.contacts());
    return box.feet().minus(from);
  }

  /** Goes along with its platform, as far as walls allow. */
  public void follow(Vector2 carry) {
    if (carry.isZero()) {
      return;
    }
    Outcome followed = PlatformPush.sweep(box, carry, near, tick);
    box = followed.box();
    pushedBy = Lists.joined(pushedBy, followed.contacts());
    carried += carry.length();
  }

  // region take
  public void take(Vector2 own) {
    boolean walking = wasGrounded && own.y() >= 0 && tick.get(Slopes.SNAP);
    beforeOwnStep = box;
    ownStep = walking && walk.meetsSlopes(box, own)
        ? walk.follow(box, own, carried, this::resolve)
        : resolve(box, own);
    box = ownStep.box();
  }
  // endregion

  private Outcome resolve(Box from, Vector2 step) {
    for (Collider solid : near.entitiesIn(from)) {
      if (solid.openings().isBarrier() && from.overlaps(solid.box())) {
        step = tick.tuning()
            .chosen(Variants.INSIDE_BARRIER)
            .allowed(step, solid.openings(), tick.trace());
      }
    }
    return tick.tuning().chosen(Variants.PASS_RULE).move(from, step, near, tick);
  }

  Box box() {
    return box;
  }

  Box beforeOwnStep() {
    return beforeOwnStep;
  }

  Outcome ownStep() {
    return ownStep;
  }

  List<Contact> pushedBy() {
    return pushedBy;
  }
}
