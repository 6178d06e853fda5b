package foothold.engine.simulation;

import foothold.api.CameraAim;
import foothold.engine.body.TickContext;
import foothold.engine.camera.Camera;
import foothold.engine.entity.Entities;
import foothold.engine.expression.Values;
import foothold.engine.input.Controls;
import foothold.engine.player.Player;

/** A pitfall: the tick that results when each object updates itself, and the camera was added to the list first. */
record CameraFirstTick(Game game, Entities entities, Player player, Camera camera) {
  CameraFirstTick(Game game) {
    this(game, game.entities, game.player, game.camera);
  }

  void update(Values now, Controls controls, TickContext context) {
    game.world.tune(context.tuning());
    // region order
    entities.move(now, player, context); // platforms, doors and the like
    camera.follow(target(), context); // the target is the player
    player.step(controls, context);
    entities.meet(player, controls, context); // coins, spikes and enemies
    camera.direct(context); // pans and shake, which this tick's events ask for
    // endregion
  }

  private CameraAim.Player target() {
    return game.target();
  }
}
