package game;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.LadderTop;
import foothold.api.Move;
import foothold.api.Vector2;
import foothold.technique.ladder.Climbing;
import foothold.technique.ladder.LadderColumn;
import foothold.technique.ladder.LadderGrip;
import java.util.Optional;

/** Climbing a ladder or a rope. Gravity is off, and up and down drive the body. */
class Ladder {
  /** Hands reach climbing speed in about two ticks. */
  private static final double SECONDS_TO_SPEED = 1.0 / 30;

  private final Level level;
  private final Player player;
  private final LadderGrip grip = new LadderGrip();
  private final LadderTop top = Techniques.ladderTop();
  private Optional<LadderColumn> held = Optional.empty();

  Ladder(Level level, Player player) {
    this.level = level;
    this.player = player;
  }

  boolean isHeld() {
    return held.isPresent();
  }

  /** Call on every tick. Returns whether the player is climbing. */
  boolean climb(Keys keys, Requests requests, double dt) {
    grip.tick();
    if (isHeld() && wantsOff(keys)) {
      grip.letGo();
      held = Optional.empty();
    } else if (!isHeld() && keys.vertical() != 0 && !grip.isWaiting(Tuning.REGRAB_TICKS)) {
      Vector2 hands =
          LadderGrip.grabPoint(player.body.box(), keys.vertical(), player.body.onGround());
      held = LadderColumn.at(hands, level::canClimb);
      held.ifPresent(ladder -> requests.launch(Axis.Y, 0));
    }
    held = held.filter(
        ladder -> goesOn(ladder, keys.vertical() * Tuning.CLIMBING_SPEED, requests, dt));
    return isHeld();
  }

  private static boolean wantsOff(Keys keys) {
    boolean newlySideways = keys.wasPressed(Move.Key.LEFT) || keys.wasPressed(Move.Key.RIGHT);
    return keys.wasPressed(Move.Key.JUMP)
        || LadderGrip.stepsOff(keys.sideways(), newlySideways, keys.vertical());
  }

  private boolean goesOn(LadderColumn ladder, double wanted, Requests requests, double dt) {
    Box box = player.body.box();
    boolean isRope = level.at(ladder.column(), ladder.top()) != 'H';
    double speed = isRope ? Climbing.onRope(wanted, box.top(), ladder.top()) : wanted;
    boolean middleOnLadder = LadderColumn.at(box.middle(), level::canClimb).isPresent();
    if ((!isRope && top.arrives(new Climber(player, level, requests), ladder.top(), speed, dt))
        || Climbing.metFloor(box, ladder.top(), speed, player.body.onGround())
        || Climbing.ranOut(box, ladder.top(), middleOnLadder)) {
      return false;
    }
    // A ladder's top is a floor, so a climber has to be let through it.
    for (Level.Tile tile : level.along(box.grown(1), Vector2.ZERO)) {
      if (tile.isLadderTop()) {
        player.body.ignored.add(tile);
      }
    }
    requests.launch(Axis.X, Climbing.centring(box.middle().x(), ladder.middle(), Tuning.CENTRING));
    requests.drive(Axis.Y, speed, Tuning.CLIMBING_SPEED / SECONDS_TO_SPEED);
    return true;
  }

  /** The player, as the rule for a ladder's top sees it. */
  private record Climber(Player player, Level level, Requests requests)
      implements LadderTop.Climber {
    @Override
    public double feet() {
      return player.body.position().y();
    }

    @Override
    public double vy() {
      return player.velocity().y();
    }

    @Override
    public boolean hasRoomToMove(double dy) {
      return level.hasRoomFor(player.body.box().moved(new Vector2(0, dy)).grown(-0.05));
    }

    @Override
    public void moveBy(double dy) {
      requests.shift = new Vector2(0, dy);
    }

    @Override
    public void setVy(double vy) {
      requests.launch(Axis.Y, vy);
    }
  }
}
