package foothold.engine.body.rigid;

import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;

/** A way of making a block that a push must not move, on the engine. A knocked one is always dynamic. */
public interface FirmBlock {
  // region heavy
  /** Dynamic, so it falls and rides, and far too heavy for the player to shift. */
  FirmBlock HEAVY = new FirmBlock() {
    @Override
    public double mass(double usual) {
      return 400 * usual;
    }
  };
  // endregion

  default double mass(double usual) {
    return usual;
  }

  /** Its type while it has not been knocked. */
  default BodyType resting() {
    return BodyType.DYNAMIC;
  }

  /** Called on each tick of rest. {@code belt} is the speed of the travelator under it, or 0. */
  default void rest(Body block, double belt) {}
}
