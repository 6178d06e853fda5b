package game;

import foothold.api.Axis;
import foothold.api.JumpTiming;
import foothold.api.Move;
import foothold.api.TakeOff;
import foothold.api.VariableHeight;
import foothold.api.Vector2;
import foothold.technique.jumping.AirJumping;
import foothold.technique.jumping.CountsAirJumps;

/** Decides when a jump begins, and how letting go of the key cuts it short. */
class Jump {
  private final TakeOff takeOff = Techniques.takeOff();
  private final VariableHeight height = Techniques.variableHeight();
  private final AirJumping airJumps = new CountsAirJumps();
  private JumpTiming timing = Techniques.jumpTiming();
  private boolean hasUnusedPress;

  /** Call first on every tick, even on a ladder. */
  void observe(Player player, boolean hasFooting) {
    hasUnusedPress = player.wasPressed(Move.Key.JUMP);
    timing.observe(hasFooting, hasUnusedPress);
    airJumps.observe(hasFooting);
    height.observe(player.velocity().y());
  }

  /** Something else has used the press. */
  void forgetPress() {
    hasUnusedPress = false;
    timing = Techniques.jumpTiming();
  }

  void step(Player player, Keys keys, Requests requests) {
    Vector2 velocity = player.velocity();
    boolean groundJump = timing.shouldJump(Tuning.COYOTE_TICKS, Tuning.BUFFER_TICKS);
    AirJumping.Kind kind = airJumps.decide(hasUnusedPress, groundJump, Tuning.AIR_JUMPS);
    if (kind == AirJumping.Kind.AIR) {
      forgetPress();
      requests.launch(Axis.Y, -Tuning.JUMP_SPEED);
      height.takeOff();
      return;
    } else if (kind == AirJumping.Kind.GROUND) {
      requests.launch(Axis.Y, takeOff.launch(velocity.y(), Tuning.JUMP_SPEED));
      height.takeOff();
      double kick = keys.sideways() * Tuning.SIDEWAYS_KICK;
      if (kick != 0) {
        requests.hold(Axis.X, velocity.x() + kick);
      }
      return;
    }
    double most = Tuning.CUT_SPEED > 0 ? Tuning.CUT_SPEED : Double.POSITIVE_INFINITY;
    double cut = height.cut(velocity.y(), keys.isHeld(Move.Key.JUMP), Tuning.CUT_SHARE, most);
    if (cut != velocity.y()) {
      requests.launch(Axis.Y, cut);
    }
  }

  /** What to multiply gravity by on the way up. */
  double gravityFactor() {
    return height.gravityFactor(Tuning.HOLD_TICKS, 1, Tuning.RELEASE_GRAVITY);
  }
}
