package foothold.technique.controller.pitfall;

import foothold.api.Drag;
import foothold.api.PhysicsBody;

/** Uses the engine's damping setting, which slows falling as well. */
public class BodyDamping implements Drag {
  // region drag
  /**
   * Call on every tick, before the physics engine steps. The body, of mass 1,
   * then loses about rate * dt of its speed. A good rate is 2.5.
   */
  @Override
  public void apply(PhysicsBody body, double rate) {
    body.setLinearDamping(rate);
  }
  // endregion
}
