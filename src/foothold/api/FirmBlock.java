package foothold.api;

/** A way of giving a physics engine a block that the player cannot move by pushing. */
public interface FirmBlock {
  /** A physics engine's three types of body. */
  enum Type {
    STATIC,
    KINEMATIC,
    DYNAMIC
  }

  /** Only a dynamic body has a {@code mass}, and only a kinematic one is given a sideways {@code speed}. */
  record Setup(Type type, double mass, double speed) {}

  /**
   * Called on every tick. A block that has just been knocked is dynamic, whatever this says.
   *
   * @param belt the speed of the travelator under it, or 0
   */
  Setup atRest(double usualMass, double belt);
}
