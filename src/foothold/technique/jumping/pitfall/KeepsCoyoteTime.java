package foothold.technique.jumping.pitfall;

import foothold.api.JumpTiming;

/**
 * A jump forgets the press but leaves coyote time running, so a quick second
 * press jumps again from mid-air.
 */
public class KeepsCoyoteTime implements JumpTiming {
  // region observe
  private static final int LONG_AGO = 1_000_000;

  private int ticksSinceGround = LONG_AGO;
  private int ticksSincePress = LONG_AGO;

  /** Call this first on every tick. */
  @Override
  public void observe(boolean onGround, boolean jumpPressed) {
    ticksSinceGround = onGround ? 0 : ticksSinceGround + 1;
    ticksSincePress = jumpPressed ? 0 : ticksSincePress + 1;
  }
  // endregion

  // region should-jump
  @Override
  public boolean shouldJump(int coyoteTicks, int bufferTicks) {
    if (ticksSinceGround > coyoteTicks) {
      return false; // the ground was left too long ago
    }
    if (ticksSincePress > bufferTicks) {
      return false; // the key was not pressed recently
    }
    ticksSincePress = LONG_AGO;
    return true;
  }
  // endregion
}
