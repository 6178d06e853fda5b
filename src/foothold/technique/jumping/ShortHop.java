package foothold.technique.jumping;

import foothold.api.VariableHeight;

/** Three ways to make a tap give a low jump. They can be used together. */
public class ShortHop implements VariableHeight {
  // region hop
  private boolean rising;
  private boolean released;
  private int ticksRising;

  /** Call this first on every tick. vy is negative while rising. */
  @Override
  public void observe(double vy) {
    rising = rising && vy < 0;
    ticksRising++;
  }

  @Override
  public void takeOff() {
    rising = true;
    released = false;
    ticksRising = 0;
  }

  // region cut
  /**
   * Call on each tick after take-off, and use the result as the new vy, which
   * is negative while rising. Letting go keeps a share of the upward speed,
   * such as 0.5. most is an upper limit on what is kept, or infinity for none.
   * Take-off sets rising to true and released to false.
   */
  @Override
  public double cut(double vy, boolean jumpHeld, double share, double most) {
    if (!rising || released || jumpHeld) {
      return vy;
    }
    released = true; // so that the cut happens only once
    double upward = -vy;
    return -Math.min(upward, Math.min(upward * share, most));
  }
  // endregion

  // region weight
  /**
   * What to multiply gravity by on the way up. held is the factor with the key
   * down, such as 1, and letGo with it up, such as 3. For the first holdTicks,
   * such as 12 or 0, there is none. It needs cut() to be called too, which
   * changes nothing with a share of 1.
   */
  @Override
  public double gravityFactor(int holdTicks, double held, double letGo) {
    if (!rising) {
      return 1;
    }
    if (released) {
      return letGo; // over 1, to make gravity heavier
    }
    if (ticksRising < holdTicks) {
      return 0; // holding the key keeps gravity off
    }
    return held;
  }
  // endregion
  // endregion
}
