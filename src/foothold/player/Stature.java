package foothold.player;

import foothold.animation.Clip;
import foothold.body.Body;
import foothold.geometry.Axis;
import foothold.geometry.Box;
import foothold.geometry.Vec;
import foothold.save.Ledger;
import foothold.tuning.Range;
import foothold.tuning.Tuning;
import foothold.tuning.Unit;
import foothold.world.Room;
import foothold.world.World;

/** How tall the body is: what the tuning and the animation ask for, as far as there is room. */
record Stature(Body body, World world) {
  // region resize
  /** The frame that is showing says how tall the body is. */
  void follow(Clip.Keyframe frame, Tuning tuning) {
    Vec full = Body.sizeUnder(tuning);
    resize(full.with(Axis.Y, Math.max(Unit.SIZE.limit().low(), full.y() * frame.height())));
  }

  /** Letting go of the key is not enough to stand up. There has to be room. */
  boolean mustStayLow(Clip.Keyframe frame, Tuning tuning) {
    return frame.height() < 1
        && world.depthOf(Box.standingOn(body.feet(), Body.sizeUnder(tuning)).grown(-0.02)) > 0;
  }
  // endregion

  /** A body that was saved in a crouch is loaded that low, or it might not fit. */
  Vec keep(Ledger ledger, Tuning tuning) {
    Vec full = Body.sizeUnder(tuning);
    double share =
        ledger.number("stature", Math.min(1, body.size().y() / full.y()), new Range(0, 1));
    return full.with(Axis.Y, Math.max(Unit.SIZE.limit().low(), full.y() * share));
  }

  /** A body grows only once there is room for it. */
  private void resize(Vec size) {
    if (size.equals(body.size())) {
      return;
    }
    Box wanted = Box.standingOn(body.feet(), size);
    Box headroom =
        new Box(wanted.left(), wanted.top(), wanted.right(), body.box().top());
    boolean onlyHeight = size.x() == body.size().x();
    if (onlyHeight && (size.y() < body.size().y() || world.depthOf(headroom) == 0)) {
      body.resize(size);
    } else {
      Vec shift = Room.shiftToFit(wanted, world);
      if (shift != null) {
        body.place(body.feet().plus(shift), size);
      }
    }
  }
}
