package foothold.engine.player;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.SaveArchive;
import foothold.api.Vector2;
import foothold.engine.body.Body;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import foothold.engine.world.Depenetration;
import foothold.engine.world.World;
import foothold.technique.animation.Crouching;
import foothold.technique.animation.Keyframe;

/** How tall the body is: what the tuning and the animation ask for, as far as there is room. */
record BodySize(Body body, World world) {

  /** The frame that is showing says how tall the body is. */
  void follow(Keyframe frame, Tuning tuning) {
    Vector2 full = Body.sizeUnder(tuning);
    resize(full.with(Axis.Y, Math.max(Unit.SIZE.limit().low(), full.y() * frame.height())));
  }

  /** Letting go of the key is not enough to stand up. There has to be room. */
  boolean mustStayLow(Keyframe frame, Tuning tuning) {
    return frame.height() < 1 && !Crouching.canStand(body.feet(), Body.sizeUnder(tuning), world);
  }

  /** A body that was saved in a crouch is loaded that low, or it might not fit. */
  Vector2 keep(SaveArchive archive, Tuning tuning) {
    Vector2 full = Body.sizeUnder(tuning);
    double share = archive.number("stature", Math.min(1, body.size().y() / full.y()), 0, 1);
    return full.with(Axis.Y, Math.max(Unit.SIZE.limit().low(), full.y() * share));
  }

  /** A body grows only once there is room for it. */
  private void resize(Vector2 size) {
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
      Vector2 shift = Depenetration.shiftToFit(wanted, world, body.box().middle());
      if (shift != null) {
        body.place(body.feet().plus(shift), size);
      }
    }
  }
}
