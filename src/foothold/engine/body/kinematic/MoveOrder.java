package foothold.engine.body.kinematic;

import foothold.api.Vector2;

/** The order in which a body is pushed, carried, and takes its own step. */
@FunctionalInterface
public interface MoveOrder {
  void move(Passage body, Vector2 carry, Vector2 own);
}
