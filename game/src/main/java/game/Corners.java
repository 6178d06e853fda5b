package game;

import foothold.api.Box;
import foothold.api.CornerNudge;
import foothold.api.Solid;
import foothold.api.Span;
import foothold.api.Vector2;
import foothold.technique.collision.Sweep;

/** Corner correction: moves a rising body sideways if its head would only just clip a ceiling. */
class Corners {
  private static final double CLEARANCE = 0.01;

  private final CornerNudge technique = Techniques.cornerNudge();
  private final Level level;

  Corners(Level level) {
    this.level = level;
  }

  /** How far to move the box along x before it takes this step. */
  double nudge(Box box, Vector2 step) {
    if (step.y() >= 0 || Tuning.CORNER_REACH == 0) {
      return 0;
    }
    for (Solid solid : level.along(box, step)) {
      Box ceiling = solid.box();
      if (solid.isFullySolid() && Sweep.firstHit(box, step, ceiling).normal().y() == 1) {
        CornerNudge.Bump bump = new CornerNudge.Bump(
            new Span(box.left(), box.right()), new Span(ceiling.left(), ceiling.right()), step.x());
        return technique.nudge(
            bump, Tuning.CORNER_REACH, x -> isClear(box, new Vector2(x, 0), step.y()));
      }
    }
    return 0;
  }

  /** Whether there is room to go sideways, and then up. */
  private boolean isClear(Box box, Vector2 shift, double rise) {
    Box thin = box.grown(-CLEARANCE / 2);
    return level.hasRoomFor(thin.stretched(shift))
        && level.hasRoomFor(thin.moved(shift).stretched(new Vector2(0, rise - CLEARANCE)))
        && level.hasRoomFor(box.moved(shift));
  }
}
