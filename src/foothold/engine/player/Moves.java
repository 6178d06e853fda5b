package foothold.engine.player;

import foothold.engine.body.Contact;
import foothold.engine.controller.Intent;
import foothold.engine.move.Mode;
import foothold.engine.move.MoveContext;
import foothold.engine.move.dash.Dash;
import foothold.engine.move.grapple.Grapple;
import foothold.engine.move.jumping.CornerCorrection;
import foothold.engine.move.jumping.Fall;
import foothold.engine.move.jumping.Jump;
import foothold.engine.move.ladder.Ladder;
import foothold.engine.move.platform.DropThrough;
import foothold.engine.move.platform.Ride;
import foothold.engine.move.running.Run;
import foothold.engine.move.surface.Surface;
import foothold.engine.move.surface.Surfaces;
import foothold.engine.move.surface.Swim;
import foothold.engine.move.surface.Water;
import foothold.engine.move.wall.Ledge;
import foothold.engine.move.wall.Mantle;
import foothold.engine.move.wall.Wall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one place that shows the order of the moves. */
final class Moves {
  private final Surfaces surfaces = new Surfaces();
  private final Ride ride = new Ride();
  private final Jump jump = new Jump();
  private final DropThrough drop = new DropThrough();
  private final Ledge ledge = new Ledge();
  private final Mantle mantle = new Mantle(ledge);
  private final Dash dash = new Dash();
  private final Grapple grapple = new Grapple();
  private final Ladder ladder = new Ladder();
  private final Swim swim = new Swim();
  private final Wall wall = new Wall();

  // region modes
  /** The first of these that wants a tick gets it. So nothing stops a mantle, and no ledge is gripped on the rope. */
  private final List<Mode> modes = List.of(mantle, grapple, dash, ladder, swim, ledge, wall);
  // endregion

  private @Nullable Mode mode;
  private boolean jumped;

  // region order
  Intent decide(MoveContext now) {
    Intent intent = new Intent();
    Surface surface = surfaces.underfoot(now);
    ride.step(now, support(now), surface, intent);
    jump.watch(now, hasFooting(now));
    wall.watch(now);
    grapple.watch(now);
    if (drop.step(now, intent)) {
      jump.forget();
    }

    mode = null;
    for (Mode candidate : modes) {
      if (mode != null) {
        candidate.interrupt();
      } else if (candidate.take(now, intent)) {
        mode = candidate;
      }
    }

    jumped = false;
    if (mode == null) {
      Run.step(now, surface, intent);
      jumped = anyJump(now, surface, intent);
      wall.holdCourse(now, intent);
      CornerCorrection.step(now, intent);
      Fall.step(now, jump.weight(now), intent);
      Water.step(now, intent);
    }
    return intent;
  }
  // endregion

  /** One press does one thing: it lets go of the rope, or jumps off a wall, or jumps. */
  private boolean anyJump(MoveContext now, Surface surface, Intent intent) {
    boolean offWall = !grapple.hasJumpedOff() && wall.jump(now, intent);
    if (offWall || grapple.hasJumpedOff()) {
      jump.forget();
      return offWall;
    }
    return jump.step(now, surface, intent);
  }

  // region support
  /** A ledge in the hands is ridden just as a floor under the feet is. */
  private @Nullable Contact support(MoveContext now) {
    Contact hanging = ledge.grip(now.world());
    Contact climbing = mantle.grip(now.world());
    return climbing != null
        ? climbing
        : hanging != null ? hanging : now.contacts().ground(now.box());
  }
  // endregion

  private boolean hasFooting(MoveContext now) {
    return now.grounded()
        || ladder.equals(mode)
        || ledge.equals(mode)
        || (swim.equals(mode) && Swim.canLeap(now));
  }

  void interrupt() {
    modes.forEach(Mode::interrupt);
    mode = null;
  }

  /** The mode that took the last tick, if any did. */
  @Nullable
  Mode mode() {
    return mode;
  }

  boolean jumped() {
    return jumped;
  }

  Grapple grapple() {
    return grapple;
  }
}
