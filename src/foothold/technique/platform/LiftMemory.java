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
   * has slowed, stopped or turned back. age counts those ticks.
   */
  public void observe(Vector2 ground, int memoryTicks) {
    age++;
    // dot() gives the part of a velocity that goes in a given direction.
    double speed = remembered.length();
    double speedNow = speed > 0 ? ground.dot(remembered.unit()) : 0;
    boolean hasSlowed = speedNow < speed - 1e-6;
    if (!hasSlowed || age > memoryTicks) {
      remembered = ground;
      age = 0;
    }
  }

  /**
   * What to add to a jump. Any jump keeps the velocity that the ground has
   * now, so this is only the part that the ground has lost.
   */
  public Vector2 boost(Vector2 ground) {
    Vector2 lost = remembered.minus(ground);
    // A lift that was going down must not make the jump weaker.
    return new Vector2(lost.x(), Math.min(0, lost.y()));
  }
  // endregion
}
