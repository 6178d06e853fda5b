package foothold.engine.body.kinematic;

import foothold.api.Box;
import foothold.api.OneWayRule;
import foothold.api.Vector2;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;

/** The overlays of a kinematic body that has just moved. */
record KinematicPicture(Box box, Neighbours near, OneWayRule oneWay, Trace trace) {
  /** The height at which the strip that feels for ground is drawn. */
  private static final double FEELER = 0.06;

  /** Gravity presses a standing body this far into its floor, which is not worth drawing. */
  private static final double SETTLING = 0.02;

  private static final double PLATFORMS_SHOWN_WITHIN = 4;

  void draw(Box unhindered, boolean grounded) {
    if (!trace.isOn()) {
      return;
    }
    near.tested()
        .forEach(solid -> trace.draw(
            Resolvers.CANDIDATES, new Mark.Loop(Ink.ACCENT, solid.shape().corners(), true)));
    Vector2 correction = unhindered.feet().minus(box.feet());
    if (Math.abs(correction.x()) > Box.TOUCH || Math.abs(correction.y()) > SETTLING) {
      trace.draw(Resolvers.CORRECTIONS, new Mark.Ghost(Ink.BAD, unhindered));
      trace.draw(Resolvers.CORRECTIONS, new Mark.Arrow(Ink.BAD, unhindered.middle(), box.middle()));
    }
    Box feeler = new Box(box.left(), box.bottom(), box.right(), box.bottom() + FEELER);
    trace.draw(Overlay.SENSORS, new Mark.Area(grounded ? Ink.GOOD : Ink.BAD, feeler));
    for (Collider solid : near.in(box.grown(PLATFORMS_SHOWN_WITHIN))) {
      if (!solid.isFullySolid()) {
        trace.draw(
            PassRule.SOLID_NOW,
            FeetPassRule.blocks(solid, box, oneWay)
                ? new Mark.Loop(Ink.GOOD, solid.shape().corners(), true)
                : new Mark.Ghost(Ink.FAINT, solid.box()));
      }
    }
  }
}
