package foothold.engine.move.ladder;

import foothold.api.Axis;
import foothold.api.LadderTop;
import foothold.api.Vector2;
import foothold.engine.controller.Intent;
import foothold.engine.move.MoveContext;

/** The player, as a {@link LadderTop} sees it. What that asks for goes into the intent. */
record LadderClimber(MoveContext now, Intent intent) implements LadderTop.Climber {
  /** A body on the physics engine may be this far into a wall beside the ladder. */
  private static final double SNUG = 0.05;

  @Override
  public double feet() {
    return now.box().bottom();
  }

  @Override
  public double vy() {
    return now.velocity().y();
  }

  @Override
  public boolean hasRoomToMove(double dy) {
    return now.world().depthOf(now.box().moved(new Vector2(0, dy))) < SNUG;
  }

  @Override
  public void moveBy(double dy) {
    intent.place(now.box().feet().plus(new Vector2(0, dy)));
  }

  @Override
  public void setVy(double vy) {
    intent.launch(Axis.Y, vy);
  }
}
