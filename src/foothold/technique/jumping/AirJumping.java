package foothold.technique.jumping;

/** Decides when a press of the jump key is a jump in mid-air. */
public interface AirJumping {
  /** The kind of jump that a tick brings. */
  enum Kind {
    NONE,
    GROUND,
    AIR
  }

  /** Called first on every tick. */
  void observe(boolean onGround);

  /**
   * Called when the player is free to jump. groundJump is what the ordinary
   * rule has decided, with coyote time and the jump buffer.
   */
  Kind decide(boolean pressed, boolean groundJump, int allowed);
}
