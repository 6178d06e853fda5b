package foothold.engine.controller;

import foothold.api.Vector2;
import foothold.engine.body.Body;
import foothold.engine.body.TickContext;

/** Moves one body as the moves intend. */
public interface Controller {
  Body body();

  /** The player's own velocity, leaving out whatever carries it. */
  Vector2 velocity();

  /** Forgets all earlier motion and starts again with this velocity. */
  void restart(Vector2 velocity);

  void step(Intent intent, TickContext context);
}
