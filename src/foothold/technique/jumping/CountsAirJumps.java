package foothold.technique.jumping;

/** The double jump: a number of extra jumps between two landings. */
public class CountsAirJumps implements AirJumping {
  // region air-jump
  private int used;

  /** Call first on every tick. Landing gives the air jumps back. */
  @Override
  public void observe(boolean onGround) {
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
    if (groundJump) {
      return Kind.GROUND;
    }
    if (pressed && used < allowed) {
      used++;
      return Kind.AIR;
    }
    return Kind.NONE;
  }
  // endregion
}
