package foothold.technique.controller.pitfall;

import foothold.api.Drag;
import foothold.api.PhysicsBody;

/** Uses the engine's damping setting, which slows falling as well. */
public class BodyDamping implements Drag {
  // region drag
  /**
   * Call on every tick, before the physics engine steps. rate is the share
   * of its speed that the body, of mass 1, loses in a second: 2.5, say.
   */
  @Override
  public void apply(PhysicsBody body, double rate) {
    body.setLinearDamping(rate);
  }
  // endregion
}
