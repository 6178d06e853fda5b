package foothold.engine.simulation;

import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.controller.ControllerKind;
import foothold.engine.entity.Key;
import foothold.engine.entity.Placement;
import foothold.engine.entity.Platform;
import foothold.engine.input.Button;
import foothold.engine.input.Input;
import foothold.engine.player.Player;
import foothold.engine.save.Save;
import foothold.engine.scene.Level;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tuning;
import foothold.engine.world.Tile;
import foothold.engine.world.TileMap;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A character alone on a long, flat floor, to be driven and measured. */
final class Trial {
  /** Ten seconds. Whatever has not happened by then is reported as never. */
  static final int PATIENCE = 600;

  private static final int LENGTH = 2000;
  private static final double FLOOR = 4;
  private static final double START = 60;
  private static final TileMap MAP = new TileMap(
      List.of(List.of(), List.of(), List.of(), List.of(), Collections.nCopies(LENGTH, Tile.SOLID)));

  private final LevelSimulation simulation;
  private final TickContext context;

  private Trial(ControllerKind controller, Tuning tuning, Vector2 start, List<Placement> entities) {
    context = new TickContext(TickContext.TICK, tuning, Trace.OFF);
    simulation = new LevelSimulation(
        new Level(MAP, start, Vector2.ZERO, entities, new Vector2(1, 1), Save.NOTHING),
        controller,
        context);
  }

  static Trial onFloor(ControllerKind controller, Tuning tuning) {
    return new Trial(controller, tuning, new Vector2(START, FLOOR), List.of());
  }

  /** On a platform so long that a rider who is left behind is still on it. */
  static Trial onPlatform(ControllerKind controller, Tuning tuning, double speed) {
    Vector2 corner = new Vector2(START - 30, FLOOR - 1);
    Placement platform = new Placement(
        Platform.TYPE,
        "",
        Map.of(
            Key.AT,
            corner,
            Key.SIZE,
            new Vector2(50, 0.5),
            Platform.PATH,
            List.of(corner.plus(new Vector2(100, 0))),
            Platform.SPEED,
            speed));
    return new Trial(controller, tuning, new Vector2(START, corner.y()), List.of(platform));
  }

  void hold(Button... buttons) {
    simulation.step(Input.of(buttons), context);
  }

  /** Holds buttons until something is so. Returns the ticks that took, or NaN if it never was. */
  double holdUntil(BooleanSupplier done, Button... buttons) {
    for (int ticks = 1; ticks <= PATIENCE && player().life().isAlive(); ticks++) {
      hold(buttons);
      if (done.getAsBoolean() && player().life().isAlive()) {
        return ticks;
      }
    }
    return Double.NaN;
  }

  boolean isPastHalfway() {
    return feet().x() > LENGTH / 2.0;
  }

  Player player() {
    return simulation.player();
  }

  Vector2 feet() {
    return player().body().feet();
  }

  double speed() {
    return player().velocity().x();
  }
}
