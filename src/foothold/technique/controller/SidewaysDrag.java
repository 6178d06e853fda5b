package foothold.technique.controller;

import foothold.api.Drag;
import foothold.api.PhysicsBody;
import foothold.api.Vector2;

/** Drag on running alone, so that falling is left as it is. */
public class SidewaysDrag implements Drag {
  // region drag
  /**
   * Call on every tick, before the physics engine steps. rate is the share
   * of its speed that the body, of mass 1, loses in a second: 2.5, say.
   */
  @Override
  public void apply(PhysicsBody body, double rate) {
    body.applyForce(new Vector2(-rate * body.velocity().x(), 0));
  }
  // endregion
}
