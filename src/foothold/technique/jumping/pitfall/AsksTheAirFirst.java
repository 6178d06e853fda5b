package foothold.technique.jumping.pitfall;

import foothold.technique.jumping.AirJumping;

/** A pitfall: a jump in coyote time is in the air, so it costs an air jump. */
public class AsksTheAirFirst implements AirJumping {
  // region air-jump
  private int used;
  private boolean inAir;

  /** Call first on every tick. Landing gives the air jumps back. */
  @Override
  public void observe(boolean onGround) {
    inAir = !onGround;
    if (onGround) {
      used = 0;
    }
  }

  /**
   * pressed is true on the tick that the key goes down. groundJump is true if
   * the ordinary rule, with its coyote time, allows a jump on this tick.
   * allowed is 1 for a double jump. Either kind of jump sets the upward speed.
   */
  @Override
  public Kind decide(boolean pressed, boolean groundJump, int allowed) {
    if (inAir && pressed && used < allowed) {
      used++;
      return Kind.AIR;
    }
    if (groundJump) {
      return Kind.GROUND;
    }
    return Kind.NONE;
  }
  // endregion
}
