package foothold.engine.controller;

import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.body.rigid.RigidBody;

/** Drag on running alone, so that falling is left as it is. */
final class SidewaysDrag implements Drag {
  // region sideways
  @Override
  public void apply(RigidBody body, double rate, TickContext context) {
    body.applyForce(new Vector2(-rate * body.velocity().x(), 0));
  }
  // endregion
}
