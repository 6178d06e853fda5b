package foothold.content.tiled;

import foothold.api.Vector2;
import foothold.engine.entity.Breakable;
import foothold.engine.entity.SolidEntity;
import foothold.engine.expression.Formula;
import foothold.engine.expression.Type;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Replay;
import foothold.engine.world.PassThrough;
import foothold.engine.world.Tile;
import foothold.engine.world.TileMap;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds somewhere to start in a level, by standing the player there and seeing whether any harm comes. */
final class SafeStart {
  private static final int MOST_TRIED = 60;
  private static final int TICKS_WATCHED = 30;

  private SafeStart() {}

  /** Levels mostly begin low down on the left. */
  static Optional<Vector2> in(Scene scene) {
    Level level = (Level) scene.subject();
    TileMap map = level.map();
    Stream<Vector2> onTiles = IntStream.range(0, map.width())
        .boxed()
        .flatMap(column -> IntStream.range(0, map.height())
            .filter(row -> isFloor(map, column, row))
            .mapToObj(row -> new Vector2(column + 0.5, row)))
        .limit(20L * MOST_TRIED);
    Stream<Vector2> onEntities = level.entities().stream()
        .filter(entity -> List.of(SolidEntity.TYPE, Breakable.TYPE).contains(entity.type()))
        .filter(entity -> entity.box().width() >= 0.5)
        .map(entity ->
            entity.box().topLeft().plus(new Vector2(Math.min(0.5, entity.box().width() / 2), 0)));
    return Stream.concat(onTiles, onEntities)
        .sorted(Comparator.comparingDouble(feet -> feet.x() - feet.y()))
        .limit(MOST_TRIED)
        .filter(feet -> isSafe(scene, level, feet))
        .findFirst();
  }

  private static boolean isFloor(TileMap map, int column, int row) {
    return (map.isSolid(column, row) || map.at(column, row).equals(PassThrough.TILE))
        && map.at(column, row - 1).equals(Tile.EMPTY)
        && !map.isSolid(column, row - 2);
  }

  private static boolean isSafe(Scene scene, Level level, Vector2 feet) {
    Scene tried = scene.with(
        new Level(level.map(), feet, Vector2.ZERO, level.entities(), level.view(), level.saved()));
    Formula safe = Formula.of(
        Type.BOOLEAN,
        "player.grounded and player.health == 100 and not player.finished",
        scene.place(),
        level.schema());
    return Replay.rows(tried, tried.lanes().get(0), tried.take(), TICKS_WATCHED).stream()
        .allMatch(safe::holds);
  }
}
