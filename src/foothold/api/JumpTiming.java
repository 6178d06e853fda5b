package foothold.api;

/** Decides on which tick a press of the jump key becomes a jump. */
public interface JumpTiming {
  /** Called first on every tick. jumpPressed is true only on the tick that the key goes down. */
  void observe(boolean onGround, boolean jumpPressed);

  /** Called when the player is free to jump. A limit of N allows N ticks, and 0 only this very tick. */
  boolean shouldJump(int coyoteTicks, int bufferTicks);
}
