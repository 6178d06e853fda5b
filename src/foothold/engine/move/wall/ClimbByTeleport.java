package foothold.engine.move.wall;

import foothold.api.Vector2;
import foothold.engine.animation.Animator;
import foothold.engine.controller.Intent;
import foothold.engine.event.GameEvent;
import foothold.engine.move.MoveContext;
import foothold.engine.trace.SourceRef;

/** Leaves the body where it is while the picture climbs, and catches up when the clip ends. */
final class ClimbByTeleport implements Climb {
  private static final SourceRef TELEPORT = SourceRef.in(ClimbByTeleport.class, "teleport");

  /** However the clip is played, the player gets the keys back by then. */
  private static final int MOST_TICKS = 90;

  /** A body this far from where it should hang has been held back while its ledge moved on. */
  private static final double LEFT_BEHIND = 0.4;

  // region teleport
  @Override
  public boolean step(MoveContext now, Intent intent, Vector2 from, Vector2 to, int tick) {
    boolean clipEnded = tick > 1 && now.trigger().equals(Animator.END);
    if (from.minus(now.box().feet()).length() > LEFT_BEHIND) {
      return false;
    }
    if (!clipEnded && tick < MOST_TICKS) {
      now.steerTo(from, intent);
      return true;
    }
    intent.place(to);
    now.context().events().tell(new GameEvent.Teleport());
    now.trace().because(TELEPORT, "the clip has ended, so the body is put where the picture is");
    return false;
  }
  // endregion

  @Override
  public String clip() {
    return "clamber";
  }
}
