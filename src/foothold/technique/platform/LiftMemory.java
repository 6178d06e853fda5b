package foothold.technique.platform;

import foothold.api.Vector2;

/** Forgives a jump that is pressed just after a lift has stopped. */
public class LiftMemory {
  // region memory
  private Vector2 remembered = Vector2.ZERO;
  private int age;

  /**
   * Call on every tick with the velocity of the ground, which is zero in the
   * air. A velocity is kept for up to memoryTicks, such as 8, after the ground
   * has slowed, stopped or turned back.
   */
  public void observe(Vector2 ground, int memoryTicks) {
    age++;
    // The dot product is smaller if the ground is going that way less fast.
    double full = remembered.dot(remembered);
    boolean hasSlowed = ground.dot(remembered) < full - 1e-6;
    if (!hasSlowed || age > memoryTicks) {
      remembered = ground;
      age = 0;
    }
  }

  /** What to add to a jump. The player already has the ground's velocity. */
  public Vector2 boost(Vector2 ground) {
    Vector2 lost = remembered.minus(ground);
    // A lift that was going down must not make the jump weaker.
    return new Vector2(lost.x(), Math.min(0, lost.y()));
  }
  // endregion
}
