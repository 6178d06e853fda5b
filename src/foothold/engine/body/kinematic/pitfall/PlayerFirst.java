package foothold.engine.body.kinematic.pitfall;

import foothold.api.Vector2;
import foothold.engine.body.kinematic.MoveOrder;
import foothold.engine.body.kinematic.Passage;

/** Riding, added as an afterthought: all the old code first, and then the platform's motion on top. */
public final class PlayerFirst implements MoveOrder {
  // region order
  @Override
  public void move(Passage body, Vector2 carry, Vector2 own) {
    body.bePushed();
    body.take(own);
    body.follow(carry);
  }
  // endregion
}
