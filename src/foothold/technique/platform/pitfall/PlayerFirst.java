package foothold.technique.platform.pitfall;

import foothold.api.MoveOrder;
import foothold.api.Vector2;

/** Riding as an afterthought: the old code first, and then the carry. */
public class PlayerFirst implements MoveOrder {
  // region order
  /**
   * Call once a tick, after the platforms have moved. carry is how far the
   * ground under the feet went, and own is the player's own step. Each of the
   * body's three methods moves it through ordinary collision, and leaves its
   * velocity alone. bePushed() takes it just clear of any platform that has
   * moved into it, and returns that move.
   */
  @Override
  public void move(Rider body, Vector2 carry, Vector2 own) {
    body.bePushed();
    body.take(own); // this also finds the ground
    body.follow(carry);
  }
  // endregion
}
